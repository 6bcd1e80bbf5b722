// @ts-check
// The top of the panel: whose eyes, which step, the next dice, bots, and the match as a whole.

import { notice } from "../dialogs.js";
import { button, fill, html, labelled, range } from "../dom.js";
import { StepBar } from "../step-bar.js";
import { inMyLanguage, say } from "../words.js";

const MOST_SEATS = 16;

export class Controls {
  eyes = html("select", { name: "eyes", onchange: () => this.sendEyes() });
  dice = html("input", { name: "dice", placeholder: "6 6 1", autocomplete: "off" });
  kind = html("select", { name: "kind" });
  count = html("input", { name: "count", type: "number", min: 1, max: 100000, value: 10, required: true });
  words = html("input", { name: "words", required: true, autocomplete: "off" });
  players = html("select", { name: "players", "aria-label": say("players") });
  file = html("input", { type: "file", hidden: true, onchange: () => this.openRecord() });
  seats = 0;

  constructor(/** @type {Send} */ send) {
    this.send = send;
    this.steps = new StepBar((step) => send({ type: "go", step }), "change");
    const faces = () => this.dice.value.split(/[\s,;]+/).filter(Boolean).map(Number);
    const bots = (/** @type {object} */ message) => send({ kind: this.kind.value, ...message });
    this.element = html(
      "div.controls",
      { inert: true },
      labelled(say("see_as"), this.eyes),
      this.steps.element,
      form("next_dice", this.dice, "set_dice", () => send({ type: "dice", faces: faces() })),
      labelled(say("bots_play"), this.kind),
      form("count_moves", this.count, "play_count", () => bots({ type: "bots", count: this.count.valueAsNumber })),
      form("until_word", this.words, "find_word", () => bots({ type: "until", words: this.words.value })),
      html(
        "div.control.whole",
        {},
        this.players,
        button("", say("new_match"), () => send({ type: "restart", players: Number(this.players.value) })),
        button("", say("open_record"), () => this.file.click()),
        button("", say("copy_test"), () => send({ type: "test" })),
        this.file,
      ),
    );
  }

  sendEyes() {
    const { value } = this.eyes;
    this.send({ type: "eyes", eyes: /^\d+$/.test(value) ? Number(value) : value || "turn" });
  }

  show(/** @type {Inspection} */ { names, game, at, total, next_rolls }) {
    const seats = names.map((name, seat) => [String(seat), `${seat} · ${name}`]);
    offer(this.eyes, [["turn", say("whoever_moves")], ...seats, ["spectator", say("spectator")]]);
    this.element.inert = false;
    this.steps.show(at, total);
    const rolls = next_rolls.join(" ");
    if (rolls !== this.dice.dataset.set) this.dice.value = this.dice.dataset.set = rolls;
    if (!game) return;
    const [fewest, most] = game.players;
    const counts = range(Math.max(1, Math.min(most, MOST_SEATS) - fewest + 1), fewest);
    offer(this.kind, game.bots.map((kind) => [kind, kind]));
    const labels = counts.map((count) => [String(count), say("player_count", { count })]);
    offer(this.players, labels);
    if (names.length !== this.seats) this.players.value = this.seats = names.length;
  }

  async openRecord() {
    const [body] = this.file.files;
    if (!body) return;
    const url = new URL(inMyLanguage("/dev/record"), location.href);
    url.searchParams.set("name", body.name);
    try {
      notice((await (await fetch(url, { method: "POST", body })).json()).error);
    } catch {
      notice(say("unreachable"));
    }
    this.file.value = "";
  }
}

/** A field with a button. @param {string} label @param {HTMLElement} field @param {string} verb
 * @param {() => void} act */
function form(label, field, verb, act) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    act();
  };
  return html("form.control", { onsubmit }, labelled(say(label), field), html("button", {}, say(verb)));
}

/** Gives a list these options, and keeps its choice if it still can.
 * @param {HTMLSelectElement} list @param {string[][]} options */
function offer(list, options) {
  if (list.dataset.options === String(options)) return;
  const chosen = options.some(([value]) => value === list.value) ? list.value : options[0][0];
  fill(list, options.map(([value, text]) => html("option", { value }, text)));
  [list.value, list.dataset.options] = [chosen, String(options)];
}
