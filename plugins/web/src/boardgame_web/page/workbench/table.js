// @ts-check
// Shows the same table as `serve` does, with the author playing every seat.

import { MatchScreen } from "../match.js";
import { outcome } from "../result.js";

const CLOCKS = { running: true, away: {}, turn: {}, covered: [] };

export class BenchTable extends MatchScreen {
  /** @param {Send} send @param {Inspection} inspection */
  constructor(send, inspection) {
    const forward = (/** @type {{type?: string}} */ message) => {
      if (message.type === "reading" || message.type === "continue") return true;
      return send({ seat: this.latest?.seat, ...message });
    };
    super({ title: "" }, forward, asTable(inspection));
  }

  /** Animates one step forward for the same seat, and shows any other change at once.
   * @param {Inspection} inspection @param {Position} position */
  showInspection(inspection, position) {
    const { latest } = this;
    const live = latest?.seat === position.seat && latest.played + 1 === position.played;
    const fresh = position.events.slice(Math.max(0, position.events.length - inspection.fresh));
    if (live && this.shown?.pause !== undefined) this.queue.clear();
    this.title = inspection.game?.title ?? "";
    [this.table, this.needsMe] = [asTable(inspection), true];
    const shown = live ? { ...position, events: fresh } : position;
    this.receive({ type: "position", position: shown, live, clocks: CLOCKS });
    document.title = this.title;
  }

  /** A step back undoes it here, so nothing is asked. */
  askToLeave() {
    this.send({ type: "forfeit" });
  }

  isUrgent() {
    return false;
  }

  ending(/** @type {Position} */ position) {
    return outcome(position);
  }
}

/** Returns the parts of a table message that the match's screen reads. */
function asTable(/** @type {Inspection} */ { names }) {
  const seats = names.map((name) => ({ name, kind: "human", colour: "", here: true }));
  return /** @type {TableMessage} */ ({ seats, stand_in: false });
}
