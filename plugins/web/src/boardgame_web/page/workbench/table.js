// @ts-check
// The real table, with one author in every seat.

import { html } from "../dom.js";
import { MatchScreen } from "../match.js";
import { standings } from "../result.js";

const CLOCKS = { running: true, away: {}, turn: {}, covered: [] };

export class BenchTable extends MatchScreen {
  /** @param {Send} send @param {Moment} moment */
  constructor(send, moment) {
    const forward = (/** @type {{type?: string}} */ message) => {
      if (message.type === "reading" || message.type === "continue") return true;
      return send({ seat: this.latest?.seat, ...message });
    };
    super({ title: "" }, forward, asTable(moment));
  }

  /** A step forward, seen by the same seat, is shown as in play. Anything else, at once.
   * @param {Moment} moment @param {Position} position */
  showMoment(moment, position) {
    const { latest } = this;
    const live = latest?.seat === position.seat && latest.played + 1 === position.played;
    const fresh = position.events.slice(Math.max(0, position.events.length - moment.fresh));
    if (live && this.shown?.pause !== undefined) this.queue.clear();
    [this.title, this.table, this.needsMe] = [moment.game?.title ?? "", asTable(moment), true];
    const shown = live ? { ...position, events: fresh } : position;
    this.receive({ type: "position", position: shown, live, clocks: CLOCKS });
    document.title = this.title;
  }

  isUrgent() {
    return false;
  }

  ending(/** @type {Position} */ position) {
    return [html("h2", {}, position.result?.verdict), standings(position)];
  }
}

/** As much of a server's table as the match's screen reads. */
function asTable(/** @type {Moment} */ { names }) {
  const seats = names.map((name) => ({ name, kind: "human", colour: "", here: true }));
  return /** @type {TableMessage} */ ({ seats, stand_in: false });
}
