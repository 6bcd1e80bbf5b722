// @ts-check
// Replays a finished match step by step, as any seat saw it.

import { button, fill, html, labelled, refill, select } from "./dom.js";
import { Draft } from "./draft.js";
import { Stage } from "./scene.js";
import { StepBar } from "./step-bar.js";
import { say } from "./words.js";

export class Replay {
  stage = new Stage();
  bar = new StepBar((step) => this.go(step), "input");
  eyes = html("span");
  caption = html("p.happened", { role: "status" });
  moves = html("div.options");
  players = html("ul.legend");
  element = html(
    "section.replay",
    {},
    this.caption,
    this.moves,
    html("div.felt", {}, this.stage.element),
    this.players,
    this.bar.element,
    this.eyes,
  );
  /** @type {{step: number, seat: number | null, moment?: ReviewMoment}} */ wanted;
  /** @type {Position | undefined} */ position;
  isLoading = false;

  /** @param {(path: string, seat: number | null) => Promise<StepAnswer>} ask
   * @param {number | null} seat @param {(step: number) => void} shown */
  constructor(ask, seat, shown) {
    this.ask = ask;
    this.shown = shown;
    this.wanted = { step: 0, seat };
  }

  go(/** @type {number} */ step, seat = this.wanted.seat) {
    this.wanted = { step, seat };
    this.#load();
  }

  open(/** @type {ReviewMoment} */ moment) {
    this.wanted = { step: moment.step, seat: moment.seat, moment };
    this.#load();
  }

  /** Fetches the wanted step. It sends one request at a time, and skips steps passed meanwhile. */
  async #load() {
    if (this.isLoading) return;
    const { wanted } = this;
    this.isLoading = true;
    const { position, steps = 0, refusal } = await this.ask(`/${wanted.step}`, wanted.seat);
    this.isLoading = false;
    if (wanted !== this.wanted) this.#load();
    if (!position) return void fill(this.caption, refusal);
    if (wanted === this.wanted) this.bar.show(position.played, steps);
    this.#show(position, wanted.moment);
  }

  /** @param {Position} position @param {ReviewMoment} [moment] */
  #show(position, moment) {
    const [before, { players, events, seat, played }] = [this.position, position];
    const isNext = before?.played === played - 1 && before.seat === seat;
    const told = isNext && before.heard < position.heard ? position.heard - before.heard : 1;
    const pause = moment?.is_pause && events.findLast((event) => event.pause)?.pause;
    this.position = position;
    fill(this.caption, moment?.text ?? events.slice(-told).map(({ text }) => text).join(" "));
    const entry = (/** @type {Player} */ { name, colour, status, active }) =>
      html(active ? "li.on-turn" : "li", { "data-colour": colour }, html("bdi", {}, name), status);
    fill(this.players, (pause || position).players.map(entry));
    const seats = [["", say("spectator")], ...players.map(({ name }, n) => [String(n), name])];
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
      this.go(played, target.value ? Number(target.value) : null);
    refill(this.eyes, labelled(say("see_as"), select(seats, String(seat ?? ""), { onchange, "data-key": "eyes" })));
    fill(this.moves);
    this.stage.show(pause || position, isNext && !pause);
    if (moment?.move) this.#point(position, moment, moment.better);
    this.element.dataset.played = played;
    this.shown(played);
  }

  /** At a mistake: shows one of the two moves on the table, and offers the other.
   * @param {Position} position @param {ReviewMoment} moment @param {string} pointed */
  #point(position, moment, pointed) {
    const choice = (/** @type {string} */ key, /** @type {string} */ move) => {
      const text = say(key, { move: position.moves.find((one) => one.move === move)?.text ?? move });
      const pressed = { "aria-pressed": String(move === pointed) };
      return button("", text, () => this.#point(position, moment, move), pressed);
    };
    refill(this.moves, choice("move_made", moment.move), choice("better_move", moment.better));
    this.stage.show({ ...position, moves: position.moves.filter(({ move }) => move === pointed) }, false);
    const things = this.stage.targets.pickable.map(({ pick = "", count = 1 }) => ({ word: pick, times: count }));
    this.stage.targets.mark(Draft.of([pointed], things).whole(pointed));
    this.stage.highlight([pointed]);
  }
}
