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
  /** @type {number | undefined} The side that the visitor wants, in a game of teams. */ team;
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
    this.form.hidden = table.you !== null || table.seats.every(isPersons);
    this.showSides();
    this.showColours();
    refill(
      this.seats,
      html("h2", {}, say("players")),
      teamsOf(table).map((team) => this.seatList(team)),
      table.you !== null && table.you === table.host ? this.starter() : this.waiting(),
      watchersButtons(table, this.send),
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
    const seat = this.team === undefined ? null : this.freeSeat(this.team);
    this.send({ type: "sit", name: this.name.value, colour: this.colour, seat });
  }

  /** A team's first free seat, or else that of a bot, which would move over; or -1. */
  freeSeat(/** @type {number | undefined} */ team) {
    const { seats } = this.table;
    const free = seats.findIndex((seat) => seat.team === team && isFree(seat));
    return free < 0 ? seats.findIndex((seat) => seat.team === team && isBots(seat)) : free;
  }

  /** Offers each team that has a free seat, with those who are already in it. */
  showSides() {
    const { seats } = this.table;
    const needsSide = this.team === undefined || this.freeSeat(this.team) < 0;
    if (needsSide) this.takeSide((seats.find(isFree) ?? seats.find(isBots))?.team);
    const side = (/** @type {number | undefined} */ team) => {
      const names = seats.filter((seat) => seat.team === team && seat.name).map(({ name }) => name);
      const radio = html("input.unseen", {
        type: "radio",
        name: "side",
        "data-key": `side ${team}`,
        checked: team === this.team,
        disabled: this.freeSeat(team) < 0,
        onchange: () => this.takeSide(team),
      });
      const partners = names.length > 0 && say("partners", { names: listed(names) });
      const words = [html("b", {}, teamName(team)), partners && html("small", {}, partners)];
      return html("label", {}, radio, html("span", {}, words));
    };
    this.sides.hidden = this.team === undefined;
    refill(this.sides, !this.sides.hidden && teamsOf(this.table).map(side));
  }

  /** Chooses a team, and a colour that is related to the partners'. */
  takeSide(/** @type {number | undefined} */ team) {
    this.team = team;
    if (team === undefined) return;
    [this.colour] = this.freeColours();
    this.showColours();
  }

  freeColours() {
    return this.table.seats[this.freeSeat(this.team)]?.colours ?? this.table.colours;
  }

  showColours() {
    const free = this.freeColours();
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

  /** The seats of a team, or all of them in a game that has none. */
  seatList(/** @type {number | undefined} */ team) {
    const lines = this.table.seats.map((seat, n) => seat.team === team && this.seatLine(seat, n));
    return [team !== undefined && html("h3", {}, teamName(team)), html("ul.seats", {}, lines)];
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
    const isFull = !seats.some(isFree);
    return [
      !isFull && html("p.faint", {}, say("waiting_for_friends")),
      labelled(this.game.who_starts, select(names, this.first, { onchange, "data-key": "first" })),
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
const isBots = (/** @type {Seat} */ seat) => seat.kind !== "human";
const isPersons = (/** @type {Seat} */ seat) => !isBots(seat) && !isFree(seat);
const unnamed = (/** @type {Seat} */ seat) =>
  isFree(seat) ? say("free_seat") : botName(seat.kind);
const teamName = (team = 0) => say("team", { number: team + 1 });

/** The teams in order; in a game that has none, one that is `undefined`. */
const teamsOf = (/** @type {TableMessage} */ { seats }) =>
  [...new Set(seats.map(({ team }) => team))].sort((a = 0, b = 0) => a - b);
