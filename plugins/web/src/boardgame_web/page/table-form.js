// @ts-check
// The form for a new table. All that is chosen in it is kept, for each game.

import { button, html, labelled, range, refill, select } from "./dom.js";
import { recall, remember } from "./memory.js";
import { hostsChoice } from "./options.js";
import { showRules } from "./rules.js";
import { SettingsForm } from "./settings-form.js";
import { botName, inMyLanguage, learnBots, say } from "./words.js";

/** @typedef {{seats?: string[], preset?: string, settings?: Record<string, string>,
 *   turn_seconds?: number, away?: string, pace?: string, hints?: string}} Wish */

const TURN_SECONDS = [15, 30, 60, 120, 300];

export function tableForm(/** @type {GameOffer} */ game) {
  learnBots(game.levels);
  /** @type {Wish} */ const kept = recall(`form ${game.name}`) ?? {};
  const seats = seatFields(game, kept.seats ?? []);
  const settings = new SettingsForm(game, kept.preset, kept.settings ?? {});
  const times = TURN_SECONDS.map((seconds) => [seconds, say("seconds", { seconds })]);
  const time = select([[0, say("no_limit")], ...times], kept.turn_seconds);
  const away = hostsChoice("away", kept.away);
  const pace = hostsChoice("pace", kept.pace);
  const hints = hostsChoice("hints", kept.hints);
  const read = () => ({
    game: game.name,
    seats: seats.read(),
    turn_seconds: Number(time.value),
    away: away.control.value,
    pace: pace.control.value,
    hints: hints.control.value,
    ...settings.read(),
  });
  const complaint = html("p.complaint", { role: "alert" });
  const create = html("button.main", {}, say("create"));
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    create.disabled = true;
    const { error = "", fields = {} } = await openTable(read());
    complaint.textContent = settings.mark(fields) ? "" : error;
    create.disabled = false;
  };
  const keep = () => remember(`form ${game.name}`, read());
  const rules = button(".quiet", say("rules"), () => showRules(game, settings.changes()));
  return html(
    "form.box",
    { onsubmit, oninput: keep, onchange: keep },
    html("div.heading", {}, html("h2", {}, game.title), rules),
    seats.fields,
    settings.presetFields,
    [labelled(say("turn_limit"), time), away, pace, hints],
    settings.sections,
    complaint,
    create,
  );
}

/** Goes to the new table, or returns what is wrong.
 * @param {Wish} wish @returns {Promise<{error?: string, fields?: Record<string, string>}>} */
async function openTable(wish) {
  try {
    const request = { method: "POST", body: JSON.stringify(wish) };
    const answer = await (await fetch(inMyLanguage("/tables"), request)).json();
    if (answer.code) location.assign(`/tables/${answer.code}`);
    return answer;
  } catch {
    return { error: say("unreachable") };
  }
}

/** @param {GameOffer} game @param {string[]} kept each seat's kind */
function seatFields(game, kept) {
  const [fewest, most] = game.players;
  const kinds = [["human", say("person")], ...game.levels.map(({ name }) => [name, botName(name)])];
  const [list, about] = [html("div.seat-kinds"), html("p.faint.levels")];
  let count = Math.min(Math.max(kept.length || 2, fewest), most);
  const read = () => choices.slice(0, count).map(({ value }) => value);
  const explain = () => {
    const chosen = game.levels.filter((level) => level.about && read().includes(level.name));
    about.textContent = chosen.map((level) => `${level.label}: ${level.about}`).join("\n");
  };
  const choices = range(most).map((n) => select(kinds, kept[n], { onchange: explain }));
  const setCount = (/** @type {number} */ number) => {
    count = number;
    refill(list, range(count).map((n) => labelled(say("seat", { number: n + 1 }), choices[n])));
    explain();
  };
  setCount(count);
  const option = (/** @type {number} */ n) => {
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
  return { fields: [counts, list, about], read };
}
