// @ts-check
// The players: who is on turn, who is away, and how they finished.

import { button, html } from "./dom.js";
import { botName, listed, say } from "./words.js";

/** A player's letter in a disc; before the match, their initial. @param {Seat | Player} seat */
export function avatar(seat) {
  const letter = "letter" in seat ? seat.letter : [...seat.name][0]?.toUpperCase();
  return html("span.avatar", { "aria-hidden": "true" }, letter);
}

/** @param {Seat} seat @param {boolean} isYou */
export const nameOf = (seat, isYou) =>
  html("span.name", {}, html("bdi", {}, seat.name), tagOf(seat.kind, isYou));

/** @param {string} kind @param {boolean} isYou */
function tagOf(kind, isYou) {
  const isBot = kind !== "human";
  const title = isBot && botName(kind);
  return (isYou || isBot) && html("small.tag", { title }, say(isYou ? "you" : "bot"));
}

/** @type {(position: Position, table: TableMessage, clocks: Clocks, passed: number) => Node[]} */
export const playerList = (position, table, { away, turn }, passed) =>
  position.players.map((player, seat) => {
    const time = (/** @type {number} */ due) => ({ seconds: Math.max(0, Math.ceil(due - passed)) });
    const { kind, here } = table.seats[seat]; // a bot's, if one stands in for the player
    const isAway = kind === "human" && !player.left && !here;
    const fate = table.stand_in ? "replaced_in" : "forfeits_in";
    const note = isAway && (seat in away ? say(fate, time(away[seat])) : say("away"));
    const lines = [html("span.status", {}, player.status), note && html("span.note", {}, note)];
    return html(
      `li.player${player.active ? ".on-turn" : ""}${player.left ? ".left" : ""}`,
      { "data-colour": player.colour },
      player.active && html("span.arrow", { role: "img", "aria-label": say("on_turn") }),
      avatar(player),
      html("span.name", {}, html("bdi", {}, player.name)),
      seat in turn && html("span.clock", {}, say("seconds", time(turn[seat]))),
      html("div.about", {}, tagOf(kind, seat === position.seat), lines),
    );
  });

/** @param {Position} position @param {TableMessage} table @param {() => void} rematch */
export function resultBox({ seat: you, players, result }, table, rematch) {
  if (!result) return null;
  const rows = result.places.map(({ seat, rank, score, won, note }) => {
    const { name, colour, team } = players[seat];
    const partners = players.filter((other, n) => team !== null && other.team === team && n !== seat);
    const names = listed(partners.map((partner) => partner.name));
    const notes = [
      partners.length > 0 && html("small.status", {}, say("partners", { names })),
      note && html("small.note", {}, note),
      table.wants_rematch.includes(seat) && html("small.status", {}, say("wants_rematch")),
    ];
    const who = html("th", { scope: "row" }, html("bdi", {}, name), notes);
    const [first, ...rest] = [rank, ...score].map((text) => html("td", {}, text));
    return html(won ? "tr.won" : "tr", { "data-colour": colour }, first, who, rest);
  });
  const labels = [say("rank"), say("player"), ...result.labels];
  const headings = html("tr", {}, labels.map((text) => html("th", { scope: "col" }, text)));
  const hasAsked = you !== null && table.wants_rematch.includes(you);
  const again = say(hasAsked ? "waiting_for_rematch" : "rematch");
  const href = `${location.pathname}/records/${table.match}`;
  const record = html("a.button", { href, download: true }, say("record"));
  return [
    html("h2", {}, result.verdict),
    html("table.standings", {}, html("thead", {}, headings), html("tbody", {}, rows)),
    you !== null && button(".main", again, rematch, { "data-key": "rematch" }),
    html("div.together", {}, record, html("a.button", { href: "/" }, say("new_table"))),
  ];
}
