// @ts-check
// The rest of the panel: where a script waits, the legal moves, the events, the state, each view, and the steps.

import { button, html, refill } from "../dom.js";
import { listed, say } from "../words.js";
import { tree } from "./tree.js";

const MOST_MOVES = 200;

export class Insides {
  lines = html("ol.awaits");
  waiting = section("waits_at", this.lines, true);
  moves = html("div.playable");
  events = html("ul.events");
  trees = html("div.trees");
  steps = html("ol.steps");
  element = html(
    "div.insides",
    {},
    this.waiting,
    section("legal_moves", this.moves, true),
    section("step_events", this.events, true),
    this.trees,
    section("steps", this.steps, false),
  );

  constructor(/** @type {Send} */ send) {
    this.send = send;
  }

  show(/** @type {Inspection} */ { names, at, waiting, moves, events, trees, before, steps }) {
    const who = (/** @type {number} */ seat) => `${seat} · ${names[seat] ?? "?"}`;
    this.waiting.hidden = waiting.length === 0;
    refill(
      this.lines,
      waiting.map(({ file, line, code }) =>
        html("li", {}, html("span.faint", {}, `${file}:${line}`), html("code", {}, code)),
      ),
    );
    refill(
      this.moves,
      moves.map(({ seat, moves }) => {
        const play = (/** @type {string} */ move) => this.send({ type: "move", seat, played: at, move });
        const rest = moves.length - MOST_MOVES;
        return html(
          "p",
          {},
          html("b", {}, who(seat)),
          moves.slice(0, MOST_MOVES).map((move) => button("", move, () => play(move))),
          rest > 0 && html("span.faint", {}, say("moves_left_out", { count: rest })),
        );
      }),
    );
    const only = (/** @type {number[]} */ seats) =>
      html("span.was", {}, say("told_to", { names: listed(seats.map(who)) }));
    refill(this.events, events.map(({ text, seats }) => html("li", {}, text, seats && only(seats))));
    const readers = [say("spectator"), ...names.map((_, seat) => who(seat))];
    const titles = [say("state"), ...readers.map((name) => say("view_of", { name }))];
    refill(this.trees, trees.map((one, n) => tree(titles[n], one, (before ?? trees)[n], `${n}`, n === 0)));
    refill(
      this.steps,
      steps.map(({ number, seat, move }) => {
        const text = `${number}. ${who(seat)}: ${move ?? say("leaves")}`;
        const go = () => this.send({ type: "go", step: number });
        return html("li", {}, button(number > at ? ".later" : "", text, go, { "aria-current": number === at && "step" }));
      }),
    );
  }
}

/** @param {string} title @param {HTMLElement} content @param {boolean} open */
function section(title, content, open) {
  return html("details", { open }, html("summary", {}, say(title)), content);
}
