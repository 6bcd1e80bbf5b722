// A table before its match: taking a seat, inviting friends, and starting.

import { houseRules, invitation, notice } from "./dialogs.js";
import { button, fill, html, labelled, refill, select } from "./dom.js";
import { recall, remember } from "./memory.js";
import { avatar, nameOf } from "./players.js";
import { botName, say } from "./words.js";

export class SeatsScreen {
  constructor(game, send) {
    Object.assign(this, { game, send, colour: recall("colour") });
    this.name = html("input", { required: true, maxlength: 40, autocomplete: "nickname" });
    this.name.value = recall("name") ?? "";
    this.colours = html("div.colours", { role: "radiogroup", "aria-label": say("colour") });
    this.complaint = html("p.complaint", { role: "alert" });
    this.form = html(
      "form.box",
      { onsubmit: (event) => this.sit(event) },
      html("h2", {}, say("take_seat")),
      labelled(say("name"), this.name),
      this.colours,
      this.complaint,
      html("button.main", {}, say("sit")),
    );
    this.seats = html("section.box");
    this.invite = html("section.box");
    const left = html("div", {}, this.form, this.seats);
    this.element = html("div.columns", {}, left, this.invite);
  }

  showTable(table) {
    const isFirst = !this.table;
    this.table = table;
    this.first ??= table.first;
    this.form.hidden = table.you !== null || !table.seats.some(isFree);
    this.showColours();
    refill(
      this.seats,
      html("h2", {}, say("players")),
      html("ul.seats", {}, table.seats.map((seat, number) => this.seatLine(seat, number))),
      table.you !== null && table.you === table.host ? this.starter() : this.waiting(),
      houseRules(this.game, table),
    );
    if (isFirst) {
      fill(this.invite, html("h2", {}, say("invite")), invitation(table.link));
      this.name.focus();
    }
  }

  refuse(text) {
    if (this.form.hidden) notice(text);
    else this.complaint.textContent = text;
  }

  close() {}

  sit(event) {
    event.preventDefault();
    remember("name", this.name.value);
    remember("colour", this.colour);
    this.complaint.textContent = "";
    this.send({ type: "sit", name: this.name.value, colour: this.colour });
  }

  showColours() {
    const free = this.table.colours;
    if (!free.includes(this.colour)) this.colour = free[0];
    const swatch = (colour) =>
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
    const onchange = (event) => (this.first = Number(event.target.value));
    const start = () => this.send({ type: "start", first: this.first });
    const isFull = !seats.some(isFree);
    return [
      !isFull && html("p.faint", {}, say("waiting_for_friends")),
      labelled(this.game.who_starts, select(names, this.first, { onchange, "data-key": "first" })),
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

const isFree = (seat) => seat.kind === "human" && !seat.name;
const unnamed = (seat) => (isFree(seat) ? say("free_seat") : botName(seat.kind));
