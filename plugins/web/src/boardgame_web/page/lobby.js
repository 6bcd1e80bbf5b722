// The lobby: choosing a game, its seats and its settings.

import { showRules } from "./dialogs.js";
import { $, button, fill, html, labelled, range, refill, select } from "./dom.js";
import { myTables, recall, remember } from "./memory.js";
import { dieShape } from "./shapes.js";
import { botName, inMyLanguage, say, settingName } from "./words.js";

const TURN_SECONDS = [15, 30, 60, 120, 300];
const TILE_COLOURS = ["red", "blue", "yellow", "green", "purple", "orange", "cyan", "pink"];
const TABLES_SHOWN = 4;
const NEAREST = { block: "nearest" };

export function showLobby(games) {
  if (!games.length) return void fill($("main"), html("p.box.message", {}, say("no_games")));
  const plan = html("div");
  const chosen = games.find((game) => game.name === recall("game")) ?? games[0];
  const choose = (game) => {
    remember("game", game.name);
    fill(plan, tableForm(game));
  };
  const tiles = games.map((game, n) => gameTile(game, n, game === chosen, choose));
  const choice = html("fieldset.games", {}, html("legend", {}, say("choose_game")), tiles);
  // On a phone the form lies below the games. A click from the keyboard has no `detail`.
  choice.onclick = ({ detail }) => detail && setTimeout(() => plan.scrollIntoView(NEAREST));
  fill($("main"), html("div.columns", {}, html("div", {}, choice, recentTables(games)), plan));
  choose(chosen);
}

function gameTile(game, number, checked, choose) {
  const colour = TILE_COLOURS[number % TILE_COLOURS.length];
  const [fewest, most] = game.players;
  const players =
    fewest < most ? say("player_range", { fewest, most }) : say("player_count", { count: most });
  return html(
    "label.game",
    {},
    html("input.unseen", { type: "radio", name: "game", checked, onchange: () => choose(game) }),
    html(
      "span.tile",
      {},
      html("span.dice", { "data-colour": colour }, dieShape(6 - (number % 6))),
      html("b", {}, game.title),
      html("small", {}, players),
      html("span.summary", {}, game.summary),
    ),
  );
}

function recentTables(games) {
  const links = myTables().flatMap(({ code, game, when }) => {
    const title = games.find(({ name }) => name === game)?.title;
    const style = { dateStyle: "short", timeStyle: "short" };
    const date = new Date(when).toLocaleString(document.documentElement.lang, style);
    return title ? html("a.button", { href: `/tables/${code}` }, title, html("small", {}, date)) : [];
  });
  const heading = html("h3", {}, say("your_tables"));
  return links.length > 0 && html("section.recent", {}, heading, links.slice(0, TABLES_SHOWN));
}

function tableForm(game) {
  const seats = seatFields(game);
  const settings = settingFields(game);
  const times = TURN_SECONDS.map((seconds) => [seconds, say("seconds", { seconds })]);
  const time = select([[0, say("no_limit")], ...times], 0);
  const complaint = html("p.complaint", { role: "alert" });
  const create = html("button.main", {}, say("create"));
  const onsubmit = async (event) => {
    event.preventDefault();
    create.disabled = true;
    const wish = { game: game.name, seats: seats.read(), turn_seconds: Number(time.value) };
    complaint.textContent = await openTable({ ...wish, ...settings.read() });
    create.disabled = false;
  };
  const rules = button(".quiet", say("rules"), () => showRules(game));
  return html(
    "form.box",
    { onsubmit },
    html("div.heading", {}, html("h2", {}, game.title), rules),
    seats.fields,
    settings.preset,
    labelled(say("turn_limit"), time),
    settings.fields,
    complaint,
    create,
  );
}

/** Goes to the new table, or returns what is wrong. */
async function openTable(wish) {
  try {
    const request = { method: "POST", body: JSON.stringify(wish) };
    const { code, error } = await (await fetch(inMyLanguage("/tables"), request)).json();
    if (code) location.assign(`/tables/${code}`);
    return error ?? "";
  } catch {
    return say("unreachable");
  }
}

function seatFields(game) {
  const [fewest, most] = game.players;
  const kinds = [["human", say("person")], ...game.bots.map((kind) => [kind, botName(kind)])];
  const choices = range(most).map(() => select(kinds, "human"));
  const list = html("div.seat-kinds");
  const seatField = (choice, n) => labelled(say("seat", { number: n + 1 }), choice);
  let count;
  const setCount = (number) => {
    count = number;
    refill(list, choices.slice(0, count).map(seatField));
  };
  setCount(Math.min(Math.max(2, fewest), most));
  const option = (n) => {
    const radio = { type: "radio", name: "count", checked: n === count };
    const input = html("input.unseen", { ...radio, onchange: () => setCount(n) });
    return html("label", {}, input, html("span", {}, n));
  };
  const counts = html(
    "div.field",
    { role: "radiogroup", "aria-label": say("players") },
    html("span", {}, say("players")),
    html("div.counts", {}, range(most - fewest + 1, fewest).map(option)),
  );
  return { fields: [counts, list], read: () => choices.slice(0, count).map(({ value }) => value) };
}

function settingFields(game) {
  const inputs = game.settings.map(settingInput);
  const about = html("p.faint");
  let preset;
  const usual = ({ setting }) => preset?.values[setting.key] ?? setting.value;
  const usePreset = (name) => {
    preset = game.presets.find((other) => other.name === name);
    about.textContent = preset?.about ?? "";
    for (const input of inputs) input.set(usual(input));
  };
  usePreset("");
  const names = [["", say("standard")], ...game.presets.map((p) => [p.name, settingName(p.name)])];
  const presets = select(names, "", { onchange: () => usePreset(presets.value) });
  const summary = html("summary", {}, say("settings"));
  return {
    preset: game.presets.length > 0 && [labelled(say("preset"), presets), about],
    fields: inputs.length > 0 && html("details", {}, summary, inputs.map(({ field }) => field)),
    read() {
      const changed = inputs.filter((input) => input.get() !== usual(input));
      const settings = Object.fromEntries(changed.map((i) => [i.setting.key, i.get()]));
      return { preset: preset?.name, settings };
    },
  };
}

function settingInput(setting) {
  const isTruth = ["true", "false"].includes(setting.value);
  const attributes = { name: setting.key, title: setting.needs };
  const control = setting.choices?.includes(setting.value)
    ? select(setting.choices.map((choice) => [choice, choice]), setting.value, attributes)
    : html("input", { ...attributes, type: isTruth ? "checkbox" : "text", autocapitalize: "off" });
  const field = labelled(setting.meaning || settingName(setting.key), control);
  field.classList.add("setting", setting.value.length > 12 ? "long" : "short");
  return {
    setting,
    field,
    get: () => (isTruth ? String(control.checked) : control.value),
    set: (value) => Object.assign(control, isTruth ? { checked: value === "true" } : { value }),
  };
}
