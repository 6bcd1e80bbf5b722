// @ts-check
// A table before its match: taking a seat, inviting friends, and starting.

import { notice } from "./dialogs.js";
import { button, fill, html, labelled, refill, select } from "./dom.js";
import { invitation } from "./invitation.js";
import { recall, remember } from "./memory.js";
import { avatar, nameOf } from "./players.js";
import { houseRules } from "./rules.js";
import { watchersButtons } from "./watchers.js";
import { botName, listed, say } from "./words.js";

export class SeatsScreen {
  /** @type {string} */ colour = recall("colour");
  /** @type {number | null} The team that the visitor wants, in a game of teams. */ team = null;
  /** @type {number | undefined} The seat that the host wants to start. */ first;

  /** @param {Pick<GameOffer, "who_starts" | "bots" | "levels">} game @param {Send} send
   * @param {TableMessage} table */
  constructor(game, send, table) {
    this.game = game;
    this.bot = [recall("level"), ...game.bots].find((kind) => game.bots.includes(kind));
    this.send = send;
    this.table = table;
    this.sides = html("div.sides", { role: "radiogroup", "aria-label": say("side") });
    this.name = html("input", { required: true, maxlength: 40, autocomplete: "nickname" });
    this.name.value = recall("name") ?? "";
    this.colours = html("div.colours", { role: "radiogroup", "aria-label": say("colour") });
    this.complaint = html("p.complaint", { role: "alert" });
    this.form = html(
      "form.box",
      { onsubmit: (/** @type {Event} */ event) => this.sit(event) },
      html("h2", {}, say("take_seat")),
      labelled(say("name"), this.name),
      this.sides,
      this.colours,
      this.complaint,
      html("button.main", {}, say("sit")),
    );
    this.seats = html("section.box");
    this.invite = html("section.box");
    const left = html("div", {}, this.form, this.seats);
    this.element = html("div.columns", {}, left, this.invite);
  }

  showTable(/** @type {TableMessage} */ table) {
    const isFirst = this.first === undefined;
    this.table = table;
    this.first ??= table.first;
    this.form.hidden = table.you !== null || !table.sides.some((side) => side.is_default);
    this.showSides();
    this.showColours();
    refill(
      this.seats,
      html("h2", {}, say("players")),
      table.sides.map((side) => this.seatList(side)),
      table.you !== null && table.you === table.host ? this.starter() : this.waiting(),
      watchersButtons(table, this.send),
      html("p.score", {}, table.score),
      houseRules(table.changes, table.turn_seconds),
      table.hints === "on" && html("p.faint", {}, say("hints_allowed")),
    );
    if (isFirst) {
      fill(this.invite, html("h2", {}, say("invite")), invitation(table.link));
      this.name.focus();
    }
  }

  refuse(/** @type {string} */ text) {
    if (this.form.hidden) notice(text);
    else this.complaint.textContent = text;
  }

  close() {}

  sit(/** @type {Event} */ event) {
    event.preventDefault();
    remember("name", this.name.value);
    remember("colour", this.colour);
    this.complaint.textContent = "";
    const seat = this.team === null ? null : this.side.open_seat;
    this.send({ type: "sit", name: this.name.value, colour: this.colour, seat });
  }

  /** The side that the visitor has chosen. A game without teams has a single side. */
  get side() {
    return this.table.sides.find(({ team }) => team === this.team) ?? this.table.sides[0];
  }

  /** Offers each team that has a free seat, with those who are already in it. */
  showSides() {
    const { seats, sides } = this.table;
    const usual = sides.find((side) => side.is_default);
    if (usual && (this.team === null || this.side.open_seat === null)) this.takeSide(usual);
    const option = (/** @type {Side} */ side) => {
      const names = side.seats.map((seat) => seats[seat].name).filter(Boolean);
      const radio = html("input.unseen", {
        type: "radio",
        name: "side",
        "data-key": `side ${side.team}`,
        checked: side.team === this.team,
        disabled: side.open_seat === null,
        onchange: () => this.takeSide(side),
      });
      const partners = names.length > 0 && say("partners", { names: listed(names) });
      const words = [html("b", {}, teamName(side)), partners && html("small", {}, partners)];
      return html("label", {}, radio, html("span", {}, words));
    };
    this.sides.hidden = this.team === null;
    refill(this.sides, !this.sides.hidden && sides.map(option));
  }

  /** Chooses a team, and a colour that is related to the partners'. */
  takeSide(/** @type {Side} */ { team, colours }) {
    if (team === null) return;
    [this.team, this.colour] = [team, colours[0]];
    this.showColours();
  }

  showColours() {
    const free = this.side.colours;
    if (!free.includes(this.colour)) this.colour = free[0];
    const swatch = (/** @type {string} */ colour) =>
      html(
        "label",
        { "data-colour": colour, title: say(colour) },
        html("input.unseen", {
          type: "radio",
          name: "colour",
          "aria-label": say(colour),
          "data-key": colour,
          checked: colour === this.colour,
          onchange: () => (this.colour = colour),
        }),
        html("span"),
      );
    refill(this.colours, free.map(swatch));
  }

  seatList(/** @type {Side} */ side) {
    const lines = side.seats.map((seat) => this.seatLine(this.table.seats[seat], seat));
    return [side.team !== null && html("h3", {}, teamName(side)), html("ul.seats", {}, lines)];
  }

  /** @param {TableSeat} seat @param {number} number */
  seatLine(seat, number) {
    const { you, host } = this.table;
    const isAway = seat.kind === "human" && !isFree(seat) && !seat.here;
    const stand = () => this.send({ type: "stand", seat: number });
    return html(
      "li",
      { "data-colour": seat.colour || null },
      avatar(seat),
      seat.name ? nameOf(seat, number === you) : html("span.name.faint", {}, unnamed(seat)),
      isAway && html("small.faint", {}, say("away")),
      number === you && button(".quiet", say("stand"), stand),
      isAway && you !== null && you === host && button(".quiet", say("unseat"), stand),
    );
  }

  starter() {
    const { seats } = this.table;
    const names = seats.map((seat, n) => [n, seat.name || say("seat", { number: n + 1 })]);
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      this.first = Number(target.value);
    };
    const start = () => this.send({ type: "start", first: this.first, bot: this.bot });
    const chooseBot = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      this.bot = target.value;
      remember("level", this.bot);
    };
    const levels = this.game.levels.map(({ name, label }) => [name, label]);
    const bots = select(levels, this.bot, { onchange: chooseBot, "data-key": "level" });
    const first = select(names, this.first, { onchange, "data-key": "first" });
    const isFull = !seats.some(isFree);
    return [
      !isFull && html("p.faint", {}, say("waiting_for_friends")),
      this.game.who_starts !== "" && labelled(this.game.who_starts, first),
      !isFull && labelled(say("level"), bots),
      button(isFull ? ".main" : "", say(isFull ? "start" : "start_with_bots"), start),
    ];
  }

  waiting() {
    const { seats, host } = this.table;
    const text =
      host === null || seats.some(isFree)
        ? say("waiting_for_friends")
        : say("waiting_for_host", { name: seats[host].name });
    return this.form.hidden && html("p.faint", { role: "status" }, text);
  }
}

const isFree = (/** @type {Seat} */ seat) => seat.kind === "human" && !seat.name;
const unnamed = (/** @type {Seat} */ seat) =>
  isFree(seat) ? say("free_seat") : botName(seat.kind);
const teamName = (/** @type {Side} */ { team }) => say("team", { number: (team ?? 0) + 1 });
