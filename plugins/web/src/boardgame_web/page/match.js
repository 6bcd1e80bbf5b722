// @ts-check
// A table during its match, and after it.

import { dialog, notice } from "./dialogs.js";
import { button, fill, html, refill, setText } from "./dom.js";
import { moveButtons, moveList, revealMoves } from "./moves.js";
import { pauseQueue } from "./pauses.js";
import { playerList, resultBox } from "./players.js";
import { Stage } from "./scene.js";
import { listed, say } from "./words.js";

const LOG_LENGTH = 200;

let playsByKeyboard = false;
addEventListener("keydown", ({ key }) => (playsByKeyboard ||= key === "Tab" || key === "Enter"));
addEventListener("pointerdown", () => (playsByKeyboard = false));

export class MatchScreen {
  /** @type {import("./pauses.js").Frame | undefined} */ shown;
  /** @type {TableMessage | undefined} */ table;
  clocks = { running: false, away: {}, turn: {}, at: 0 };
  queue = pauseQueue(this.show.bind(this), this.caughtUp.bind(this));
  stage = new Stage(this.choose.bind(this));
  players = html("ul.players", { "aria-label": say("players") });
  prompt = html("p", { role: "status" });
  goOn = button(".main", say("go_on"), this.queue.goOn, { hidden: true });
  moves = html("section.moves", { "aria-label": say("moves") });
  result = html("section.box.result", { hidden: true });
  log = html("div.lines", { role: "log", "aria-label": say("log"), tabindex: 0 });
  leave = button(".quiet", say("forfeit"), () => this.askToLeave(), { hidden: true });

  /** @param {{title: string}} game @param {(message: object) => boolean} send */
  constructor(game, send) {
    this.title = game.title;
    this.send = send;
    const prompt = html("div.prompt", {}, this.prompt, this.goOn);
    const region = { "aria-label": say("board"), tabindex: -1 };
    this.felt = html("section.felt", region, prompt, this.stage.element);
    const heading = html("div.heading", {}, html("h3", {}, say("log")), this.leave);
    const log = html("section.box.log", {}, heading, this.log);
    this.element = html("div.match", {}, this.players, this.result, this.felt, this.moves, log);
    const hasClocks = () => Object.keys({ ...this.clocks.away, ...this.clocks.turn }).length > 0;
    this.ticking = setInterval(() => hasClocks() && this.showAround(), 500);
  }

  close() {
    clearInterval(this.ticking);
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
    this.hasSent = false;
    notice(text);
  }

  caughtUp() {
    if (this.shown?.seat !== null) this.send({ type: "continue" });
  }

  show(/** @type {import("./pauses.js").Frame} */ frame) {
    this.shown = frame;
    this.hasSent = false;
    this.goOn.hidden = frame.pause === undefined;
    this.addToLog(frame, frame.live);
    this.stage.show(frame, frame.live);
    refill(this.moves, moveList(frame.moves, this.stage));
    this.showAround();
    if (!this.goOn.hidden || frame.result) scrollTo(0, 0);
    else if (frame.live) revealMoves(this.element);
    if ([document.body, this.felt, this.goOn].includes(document.activeElement)) this.refocus();
  }

  /** Moves the focus to the next thing to press, for someone who plays by keyboard. */
  refocus() {
    const first = this.element.querySelector("button.legal, .result .main");
    const next = playsByKeyboard && (this.goOn.hidden ? first : this.goOn);
    (next || this.felt).focus({ preventScroll: true });
  }

  /** Shows all but the scene, the moves and the log. */
  showAround() {
    const { table, shown, clocks } = this;
    if (!table || !shown) return;
    const isMine = shown.seat !== null && shown.players[shown.seat].active;
    fill(this.players, playerList(shown, table, clocks, (performance.now() - clocks.at) / 1000));
    setText(this.prompt, shown.pause ?? (isMine ? say("your_turn") : this.waitingText(shown)));
    document.title = isMine ? `● ${say("your_turn")} · ${this.title}` : this.title;
    this.felt.classList.toggle("mine", isMine);
    this.result.hidden = !shown.result;
    this.players.hidden = !this.result.hidden;
    refill(this.result, resultBox(shown, table, () => this.send({ type: "rematch" })));
  }

  waitingText(/** @type {Position} */ { seat, players, sealed, result }) {
    if (result) return result.verdict;
    if (!this.clocks.running) return say("paused");
    const name = listed(players.filter(({ active }) => active).map(({ name }) => name));
    const waiting = say(seat === null ? "watching" : "their_turn", { name });
    return sealed ? `${say("sealed", { move: sealed.label })} ${waiting}` : waiting;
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

  /** Sends a move, or asks which: a click on a stack of pieces may mean any of several. */
  choose(/** @type {Move[]} */ moves) {
    if (moves.length > 1) {
      const box = dialog(say("moves"), html("div.moves", {}, moveButtons(moves, this.stage)));
      box.addEventListener("click", () => box.close());
    } else if (this.shown && !this.hasSent) {
      const { seat, played } = this.shown;
      this.hasSent = this.send({ type: "move", seat, played, move: moves[0].move });
    }
  }

  askToLeave() {
    const leave = button(".danger", say("forfeit"), () => {
      this.send({ type: "forfeit" });
      box.close();
    });
    const box = dialog(say("forfeit"), html("p", {}, say("forfeit_sure")), leave);
  }
}
