// @ts-check
// A table during its match, and after it.

import { Chooser } from "./chooser.js";
import { dialog, notice } from "./dialogs.js";
import { button, html, refill } from "./dom.js";
import { Hints } from "./hints.js";
import { Keys } from "./keys.js";
import { Log } from "./log.js";
import { pauseQueue } from "./pauses.js";
import { showPlayers } from "./players.js";
import { dropLatePresses } from "./presses.js";
import { isMyTurn, Prompt } from "./prompt.js";
import { resultBox } from "./result.js";
import { Stage } from "./scene.js";
import { playsItself, soleDelay } from "./sole.js";
import { announceTurn, sound } from "./sounds.js";
import { watchersButtons } from "./watchers.js";
import { say } from "./words.js";

/** @import { Frame } from "./pauses.js" */

export class MatchScreen {
  /** @type {Frame | undefined} */ shown;
  /** @type {Position | undefined} It may still wait behind a pause. */ latest;
  /** @type {HTMLDialogElement | undefined} */ leaving;
  /** @type {Clocks & {at: number}} */
  clocks = { running: false, away: {}, turn: {}, covered: [], at: 0 };
  closing = new AbortController();
  queue = pauseQueue(this);
  stage = new Stage();
  log = new Log();
  players = html("ul.players", { "aria-label": say("players") });
  goOn = button(".main.go-on", say("go_on"), this.queue.goOn, { hidden: true });
  offers = html("div.options.offers");
  result = html("section.box.result", { hidden: true, tabindex: -1 });
  leave = button(".quiet", say("forfeit"), () => this.askToLeave(), { hidden: true });
  score = html("p.score");
  finalScore = ""; // the running score, with this match in it
  soleTimer = 0;
  takenBackTo = -1; // the count of moves after an Undo, where the only move waits for its player
  needsMe = false;

  /** @param {{title: string}} game @param {Send} send @param {TableMessage} table */
  constructor(game, send, table) {
    this.title = game.title;
    this.send = send;
    this.table = table;
    const { signal } = this.closing;
    const screen = { stepped: () => this.stepped(), pointed: () => this.showPrompt() };
    this.chooser = new Chooser(this.stage, send, screen, signal);
    this.hints = new Hints(send, this.chooser);
    this.prompt = new Prompt(this.chooser);
    this.dock = html("div.dock", {}, this.goOn, this.chooser.bar.element, this.offers);
    const felt = html("section.felt", { "aria-label": say("board") }, this.stage.element);
    const heading = html("div.heading", {}, html("h3", {}, say("log")), this.leave, this.score);
    const parts = [this.players, this.result, this.prompt.element, felt, this.hints.element, this.dock];
    const log = html("section.box.log", {}, heading, this.log.element);
    this.element = html("div.match", {}, html("div.play", {}, parts), log);

    this.keys = new Keys(this.element, this.chooser, signal);
    addEventListener("resize", () => this.resized(), { signal });
    const hasClocks = () => Object.keys({ ...this.clocks.away, ...this.clocks.turn }).length > 0;
    this.ticking = setInterval(() => hasClocks() && this.showAround(), 500);
  }

  close() {
    clearInterval(this.ticking);
    clearTimeout(this.soleTimer);
    this.closing.abort();
    this.queue.clear();
  }

  showTable(/** @type {TableMessage} */ table) {
    this.table = table;
    if (table.clocks) this.clocks = { ...table.clocks, at: performance.now() };
    this.score.textContent = table.score;
    refill(this.offers, watchersButtons(table, this.send));
    this.showAround();
  }

  receive(/** @type {PositionMessage} */ message) {
    const { position, clocks, live } = message;
    const { seat, players, result } = position;
    this.leave.hidden = seat === null || players[seat].left || result !== null;
    if (this.leave.hidden) this.leaving?.close();
    this.finalScore = message.score ?? "";
    const needsMe = isMyTurn(position) && !playsItself(position);
    if (needsMe && !this.needsMe && (live || !this.latest)) announceTurn();
    this.needsMe = needsMe || (this.needsMe && isMyTurn(position));
    [this.latest, this.clocks] = [position, { ...clocks, at: performance.now() }];
    document.title = needsMe ? `● ${say("your_turn")} · ${this.title}` : this.title;
    this.queue.add(message);
  }

  refuse(/** @type {string} */ text) {
    this.chooser.refused();
    notice(text);
  }

  /** Whether a pause should end by itself: others wait for this reader, or they only watch. */
  isUrgent() {
    const { latest, table } = this;
    if (!latest || latest.result) return false;
    const { seat, players } = latest;
    const isOther = (/** @type {Player} */ { left }, /** @type {number} */ n) =>
      n !== seat && !left && table.seats[n].kind === "human";
    return seat === null || players[seat].left || (isMyTurn(latest) && players.some(isOther));
  }

  timedOut() {
    dropLatePresses();
    this.keys.rest();
  }

  caughtUp() {
    if (this.table.you !== null) this.send({ type: "continue" });
  }

  show(/** @type {Frame} */ frame) {
    const focused = document.activeElement?.getAttribute("data-key") ?? undefined;
    if (frame.played < (this.shown?.played ?? 0)) this.takenBackTo = frame.played;
    const isNews = frame.events.length > 0 || frame.played > (this.shown?.played ?? 0);
    this.shown = frame;
    this.goOn.hidden = frame.pause === undefined;
    this.element.dataset.played = frame.played;
    this.log.add(frame);
    this.showAround();
    this.stage.show(frame, frame.live);
    this.chooser.show(frame);
    this.keepHeights();
    if (!this.goOn.hidden || frame.result) scrollTo(0, 0);
    if (!this.goOn.hidden && frame.seat !== null) this.send({ type: "reading" });
    if (frame.live && isNews) sound(this.stage.motion.hasRolled ? "roll" : "move");
    this.keys.afterPosition(focused);
    this.playSoleMove();
  }

  playSoleMove() {
    clearTimeout(this.soleTimer);
    const sole = this.shown && playsItself(this.shown) && this.shown.sole;
    if (!sole || this.shown?.played === this.takenBackTo) return;
    const play = () => this.chooser.play(sole.move);
    this.soleTimer = setTimeout(play, soleDelay(sole, this.table.bot_seconds));
  }

  stepped() {
    this.keepHeights();
    this.keys.afterStep();
  }

  resized() {
    for (const element of [this.players, this.dock]) element.style.removeProperty("--kept");
    this.showAround();
    this.keepHeights();
  }

  /** Lets the players and the buttons keep the most room that they have needed, so that the
   * scene between them holds still. */
  keepHeights() {
    for (const element of [this.players, this.dock]) {
      element.style.setProperty("--kept", `${element.getBoundingClientRect().height}px`);
    }
  }

  /** Shows all but the scene, the moves and the log. */
  showAround() {
    const { table, shown, clocks } = this;
    if (!shown) return;
    showPlayers(this.players, shown, table, clocks, (performance.now() - clocks.at) / 1000);
    this.showPrompt();
    this.hints.update(table, shown);
    this.element.classList.toggle("mine", isMyTurn(shown));
    this.element.classList.toggle("over", shown.result !== null);
    this.result.hidden = !shown.result;
    refill(this.result, this.ending(shown));
  }

  /** @returns {unknown} What the box of the result holds. */
  ending(/** @type {Position} */ position) {
    return resultBox(position, this.finalScore, this.table, this.send);
  }

  showPrompt() {
    if (this.shown) this.prompt.show(this.shown, this.clocks.running);
    this.hints.refresh();
  }

  askToLeave() {
    if (!this.send({ type: "leaving" })) notice(say("unreachable"));
  }

  /** @param {string} question says what leaving would cost */
  confirmLeaving(question) {
    if (this.leave.hidden || this.leaving?.open) return;
    const complaint = html("p.complaint", { role: "alert" });
    const leave = button(".danger", say("forfeit"), () => {
      if (this.send({ type: "forfeit" })) this.leaving?.close();
      else complaint.textContent = say("unreachable");
    });
    this.leaving = dialog(say("forfeit"), html("p", {}, question), complaint, leave);
  }
}
