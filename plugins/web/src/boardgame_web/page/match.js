// A table during its match, and after it.

import { dialog, notice } from "./dialogs.js";
import { button, fill, html, refill, setText } from "./dom.js";
import { moveButtons, moveList, revealMoves } from "./moves.js";
import { playerList, resultBox } from "./players.js";
import { Stage } from "./scene.js";
import { listed, say } from "./words.js";

const READING_MS = 7000; // as long as the server holds its bots at a pause
const LOG_LENGTH = 200;

let playsByKeyboard = false;
addEventListener("keydown", ({ key }) => (playsByKeyboard ||= key === "Tab" || key === "Enter"));
addEventListener("pointerdown", () => (playsByKeyboard = false));

export class MatchScreen {
  constructor(game, send) {
    Object.assign(this, { game, send, waiting: [], pause: null });
    this.stage = new Stage((moves) => this.choose(moves));
    this.players = html("ul.players", { "aria-label": say("players") });
    this.prompt = html("p", { role: "status" });
    this.goOn = button(".main", say("go_on"), () => this.endPause(), { hidden: true });
    this.moves = html("section.moves", { "aria-label": say("moves") });
    this.result = html("section.box.result", { hidden: true });
    this.log = html("div.lines", { role: "log", "aria-label": say("log"), tabindex: 0 });
    this.leave = button(".quiet", say("forfeit"), () => this.askToLeave(), { hidden: true });
    const prompt = html("div.prompt", {}, this.prompt, this.goOn);
    const region = { "aria-label": say("board"), tabindex: -1 };
    this.felt = html("section.felt", region, prompt, this.stage.element);
    const heading = html("div.heading", {}, html("h3", {}, say("log")), this.leave);
    const log = html("section.box.log", {}, heading, this.log);
    this.element = html("div.match", {}, this.players, this.result, this.felt, this.moves, log);
    this.ticking = setInterval(() => this.hasClocks() && this.showPlayers(), 500);
  }

  close() {
    clearInterval(this.ticking);
    clearTimeout(this.pause?.timer);
  }

  showTable(table) {
    this.table = table;
    this.setClocks(table.clocks);
    if (this.position) this.showAround();
  }

  /** Positions wait in line while a pause is being read. */
  receive(position) {
    this.setClocks(position.clocks);
    if (!position.live) {
      clearTimeout(this.pause?.timer);
      Object.assign(this, { waiting: [], pause: null });
      fill(this.log);
    }
    this.waiting.push(position);
    this.showWaiting();
  }

  refuse(text) {
    this.hasSent = false;
    notice(text);
  }

  showWaiting() {
    while (this.waiting.length && !this.pause) {
      const [position] = this.waiting;
      const stop = position.events.findIndex((event) => event.scene);
      const events = position.events.splice(0, stop < 0 ? Infinity : stop + 1);
      if (stop < 0) this.waiting.shift();
      else this.pause = { ...events.at(-1), timer: setTimeout(() => this.endPause(), READING_MS) };
      this.showPosition(position, events);
    }
  }

  endPause() {
    clearTimeout(this.pause.timer);
    this.pause = null;
    this.showWaiting();
    if (!this.pause && this.table.you !== null) this.send({ type: "continue" });
  }

  showPosition(position, events) {
    const moves = this.pause ? [] : position.moves;
    Object.assign(this, { position, hasSent: false });
    this.addToLog(events, position.live);
    this.stage.show(this.pause?.scene ?? position.scene, this.table.seats, moves, position.live);
    refill(this.moves, moveList(moves, this.stage));
    this.showAround();
    if (this.pause || position.result) scrollTo(0, 0);
    else if (position.live) revealMoves(this.element);
    if ([document.body, this.felt, this.goOn].includes(document.activeElement)) this.refocus();
  }

  /** For someone who plays by keyboard, the next thing to press is under their fingers. */
  refocus() {
    const first = this.element.querySelector("button.legal, .result .main");
    const next = playsByKeyboard && (this.pause ? this.goOn : first);
    (next || this.felt).focus({ preventScroll: true });
  }

  /** All but the scene and the moves. */
  showAround() {
    const { table, position, pause } = this;
    const result = !pause && position.result;
    const isMine = this.active().includes(table.you);
    this.showPlayers();
    setText(this.prompt, this.promptText());
    document.title = isMine ? `● ${say("your_turn")} · ${this.game.title}` : this.game.title;
    this.felt.classList.toggle("mine", isMine);
    this.goOn.hidden = !pause;
    const isPlaying = table.you !== null && !position.leavers.includes(table.you);
    this.leave.hidden = !isPlaying || Boolean(position.result);
    this.result.hidden = !result;
    this.players.hidden = Boolean(result);
    refill(this.result, result && resultBox(table, result, this.send));
  }

  active() {
    return this.pause ? [] : this.position.active;
  }

  promptText() {
    const { table, position, pause } = this;
    if (pause) return pause.text;
    if (position.result) return position.result.verdict;
    if (position.active.includes(table.you)) return say("your_turn");
    if (!this.clocks.running) return say("paused");
    const name = listed(position.active.map((seat) => table.seats[seat].name));
    return say(table.you === null ? "watching" : "their_turn", { name });
  }

  showPlayers() {
    const { table, position, clocks } = this;
    const passed = (performance.now() - clocks.at) / 1000;
    const left = (clock, seat) =>
      seat in clocks[clock] ? Math.max(0, Math.ceil(clocks[clock][seat] - passed)) : null;
    const [active, statuses] = [this.active(), this.stage.statuses];
    fill(this.players, playerList({ table, position, active, statuses, left }));
  }

  setClocks(clocks) {
    this.clocks = { ...clocks, at: performance.now() };
  }

  hasClocks() {
    return this.position && Object.keys({ ...this.clocks.away, ...this.clocks.turn }).length > 0;
  }

  addToLog(events, isLive) {
    this.log.setAttribute("aria-live", isLive ? "polite" : "off"); // nobody wants it all read out
    for (const { text, seat } of events) {
      this.log.prepend(html("p", { "data-colour": this.table.seats[seat]?.colour }, text));
    }
    while (this.log.children.length > LOG_LENGTH) this.log.lastChild.remove();
  }

  /** A click on a stack of pieces may mean any of several moves. */
  choose(moves) {
    if (moves.length > 1) {
      const box = dialog(say("moves"), html("div.moves", {}, moveButtons(moves, this.stage)));
      box.addEventListener("click", () => box.close());
    } else if (!this.hasSent) {
      const [seat, { played }] = [this.table.you, this.position];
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
