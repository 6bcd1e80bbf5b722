// The players: who is on turn, who is away, and how they finished.

import { button, html } from "./dom.js";
import { botName, say } from "./words.js";

export const initial = (name) => ([...name][0] ?? "").toUpperCase();

export const avatar = (seat) =>
  html("span.avatar", { "aria-hidden": "true" }, initial(seat.name));

export function nameOf(seat, isYou) {
  const isBot = seat.kind !== "human";
  const title = isBot && botName(seat.kind);
  const tag = (isYou || isBot) && html("small.tag", { title }, say(isYou ? "you" : "bot"));
  return html("span.name", {}, html("bdi", {}, seat.name), tag);
}

/** `statuses` are the scene's words about each seat, and `left(clock, seat)` gives seconds. */
export function playerList({ table, position, active, statuses, left }) {
  return table.seats.map((seat, number) => {
    const isOnTurn = active.includes(number);
    const hasLeft = position.leavers.includes(number);
    const [away, turn] = [left("away", number), left("turn", number)];
    const note =
      (hasLeft && say("left")) ||
      (away !== null && say("forfeits_in", { seconds: away })) ||
      (seat.kind === "human" && !seat.here && say("away"));
    const states = [isOnTurn && "on-turn", hasLeft && "left"].filter(Boolean);
    return html(
      ["li.player", ...states].join("."),
      { "data-colour": seat.colour },
      isOnTurn && html("span.arrow", { role: "img", "aria-label": say("on_turn") }),
      avatar(seat),
      html(
        "div",
        {},
        nameOf(seat, number === table.you),
        html("span.status", {}, statuses[number]?.join(" · ")),
        note && html("span.note", {}, note),
      ),
      turn !== null && html("span.clock", {}, say("seconds", { seconds: turn })),
    );
  });
}

export function resultBox(table, { verdict, labels, standings }, send) {
  const cell = (text) => html("td", {}, text);
  const row = ({ seat, rank, score, won, forfeited }) =>
    html(
      won ? "tr.won" : "tr",
      { "data-colour": table.seats[seat].colour },
      cell(rank),
      html(
        "th",
        { scope: "row" },
        html("bdi", {}, table.seats[seat].name),
        forfeited && html("small.note", {}, say("left")),
        table.seats[seat].keen && html("small.status", {}, say("keen")),
      ),
      score.map(cell),
    );
  const headings = [say("rank"), say("player"), ...labels];
  const isKeen = table.seats[table.you]?.keen;
  const rematch = () => send({ type: "rematch" });
  const record = `${location.pathname}/records/${table.match}`;
  return [
    html("h2", {}, verdict),
    html(
      "table.standings",
      {},
      html("thead", {}, html("tr", {}, headings.map((text) => html("th", { scope: "col" }, text)))),
      html("tbody", {}, standings.map(row)),
    ),
    table.you !== null &&
      button(".main", say(isKeen ? "waiting_for_rematch" : "rematch"), rematch, {
        "data-key": "rematch",
      }),
    html(
      "div.together",
      {},
      html("a.button", { href: record, download: true }, say("record")),
      html("a.button", { href: "/" }, say("new_table")),
    ),
  ];
}
