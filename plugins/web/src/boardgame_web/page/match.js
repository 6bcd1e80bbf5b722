// @ts-check
// A table during its match, and after it.

import { Chooser } from "./chooser.js";
import { dialog, notice } from "./dialogs.js";
import { button, fill, html, refill } from "./dom.js";
import { Keys } from "./keys.js";
import { pauseQueue } from "./pauses.js";
import { playerList, resultBox } from "./players.js";
import { dropDoublePresses } from "./presses.js";
import { isMyTurn, Prompt } from "./prompt.js";
import { Stage } from "./scene.js";
import { say } from "./words.js";

/** @import { Frame } from "./pauses.js" */

const LOG_LENGTH = 200;

export class MatchScreen {
  /** @type {Frame | undefined} */ shown;
  /** @type {TableMessage | undefined} */ table;
  clocks = { running: false, away: {}, turn: {}, at: 0 };
  closing = new AbortController();
  queue = pauseQueue(this.show.bind(this), this.caughtUp.bind(this));
  stage = new Stage();
  players = html("ul.players", { "aria-label": say("players") });
  goOn = button(".main.go-on", say("go_on"), this.queue.goOn, { hidden: true });
  result = html("section.box.result", { hidden: true });
  log = html("div.lines", { role: "log", "aria-label": say("log"), tabindex: 0 });
  leave = button(".quiet", say("forfeit"), () => this.askToLeave(), { hidden: true });

  /** @param {{title: string}} game @param {(message: object) => boolean} send */
  constructor(game, send) {
    this.title = game.title;
    this.send = send;
    this.chooser = new Chooser(this.stage, send, {
      stepped: () => this.stepped(),
      pointed: () => this.showPrompt(),
    });
    this.prompt = new Prompt(this.chooser);
    this.dock = html("div.dock", {}, this.goOn, this.chooser.bar.element);
    const felt = html("section.felt", { "aria-label": say("board") }, this.stage.element);
    const parts = [this.players, this.result, this.prompt.element, felt, this.dock];
    const heading = html("div.heading", {}, html("h3", {}, say("log")), this.leave);
    const log = html("section.box.log", {}, heading, this.log);
    this.element = html("div.match", {}, html("div.play", {}, parts), log);

    const { signal } = this.closing;
    this.keys = new Keys(this.element, this.chooser, signal);
    dropDoublePresses(signal);
    addEventListener("resize", () => this.keepHeights({ afresh: true }), { signal });
    const hasClocks = () => Object.keys({ ...this.clocks.away, ...this.clocks.turn }).length > 0;
    this.ticking = setInterval(() => hasClocks() && this.showAround(), 500);
  }

  close() {
    clearInterval(this.ticking);
    this.closing.abort();
    this.queue.clear();
  }

  showTable(/** @type {TableMessage} */ table) {
    this.table = table;
    if (table.clocks) this.clocks = { ...table.clocks, at: performance.now() };
    this.showAround();
  }

  receive(/** @type {PositionMessage} */ message) {
    const { seat, players, result } = message.position;
    this.leave.hidden = seat === null || players[seat].left || result !== null;
    this.clocks = { ...message.clocks, at: performance.now() };
    this.queue.add(message);
  }

  refuse(/** @type {string} */ text) {
    this.chooser.refused();
    notice(text);
  }

  caughtUp() {
    if (this.shown?.seat !== null) this.send({ type: "continue" });
  }

  show(/** @type {Frame} */ frame) {
    const focused = document.activeElement?.getAttribute("data-key") ?? undefined;
    this.shown = frame;
    this.goOn.hidden = frame.pause === undefined;
    this.element.dataset.played = frame.played;
    this.addToLog(frame, frame.live);
    this.showAround();
    this.stage.show(frame, frame.live);
    this.chooser.show(frame);
    this.keepHeights();
    if (!this.goOn.hidden || frame.result) scrollTo(0, 0);
    this.keys.afterPosition(focused);
  }

  stepped() {
    this.keepHeights();
    this.keys.afterStep();
  }

  /** Lets the players and the buttons keep the most room that they have needed, so that the
   * scene between them holds still. */
  keepHeights({ afresh = false } = {}) {
    for (const element of [this.players, this.dock]) {
      if (afresh) element.style.removeProperty("--kept");
      element.style.setProperty("--kept", `${element.getBoundingClientRect().height}px`);
    }
  }

  /** Shows all but the scene, the moves and the log. */
  showAround() {
    const { table, shown, clocks } = this;
    if (!table || !shown) return;
    const isMine = isMyTurn(shown);
    fill(this.players, playerList(shown, table, clocks, (performance.now() - clocks.at) / 1000));
    this.players.style.setProperty("--across", playersAcross(shown.players.length));
    this.showPrompt();
    document.title = isMine ? `● ${say("your_turn")} · ${this.title}` : this.title;
    this.element.classList.toggle("mine", isMine);
    this.element.classList.toggle("over", shown.result !== null);
    this.result.hidden = !shown.result;
    refill(this.result, resultBox(shown, table, () => this.send({ type: "rematch" })));
  }

  showPrompt() {
    if (this.shown) this.prompt.show(this.shown, this.clocks.running);
  }

  /** @param {Position} position @param {boolean} isLive if not, the log starts again, silently */
  addToLog({ events, players }, isLive) {
    this.log.setAttribute("aria-live", isLive ? "polite" : "off");
    if (!isLive) fill(this.log);
    for (const { text, seat } of events) {
      this.log.prepend(html("p", { "data-colour": seat !== null && players[seat].colour }, text));
    }
    while (this.log.children.length > LOG_LENGTH) this.log.lastChild.remove();
  }

  askToLeave() {
    const leave = button(".danger", say("forfeit"), () => {
      this.send({ type: "forfeit" });
      box.close();
    });
    const meaning = say(this.table?.stand_in ? "stand_in_sure" : "forfeit_sure");
    const box = dialog(say("forfeit"), html("p", {}, meaning), leave);
  }
}

/** How many players share a line on a phone: four at most, and the lines alike. */
const playersAcross = (/** @type {number} */ count) => Math.ceil(count / Math.ceil(count / 4));
