// @ts-check
// How a match ended, and what can come next.

import { button, html } from "./dom.js";
import { watchersButtons } from "./watchers.js";
import { listed, say } from "./words.js";

/** @param {Position} position @param {string} score over the table's matches
 * @param {TableMessage} table @param {Send} send */
export function resultBox(position, score, table, send) {
  if (!position.result) return null;
  const newTable = html("a.button", { href: "/" }, say("new_table"));
  return [
    outcome(position, table.wants_rematch),
    html("p.score", {}, score),
    table.joining.length > 0 && html("p.faint", {}, say("joiners", { names: listed(table.joining) })),
    rematchButtons(table, position.players, send),
    !table.you_join && watchersButtons(table, send),
    reviewButton(table.match, table.you),
    html("div.together", {}, recordLink(table.match), newTable),
  ];
}

/** @param {number} match @param {number | null} seat */
export const reviewButton = (match, seat) =>
  button("", say("review"), async () => (await import("./review.js")).openReview(match, seat));

export function recordLink(/** @type {number} */ match) {
  const href = `${location.pathname}/records/${match}`;
  return html("a.button", { href, download: true }, say("record"));
}

/** Returns who won and why, and the standings.
 * @param {Position} position @param {number[]} wantRematch */
export function outcome({ players, result }, wantRematch = []) {
  if (!result) return null;
  const rows = result.places.map(({ seat, rank, score, won, note }) => {
    const { name, colour, team } = players[seat];
    const partners = players.filter((other, n) => team !== null && other.team === team && n !== seat);
    const names = listed(partners.map((partner) => partner.name));
    const notes = [
      partners.length > 0 && html("small.status", {}, say("partners", { names })),
      note && html("small.note", {}, note),
      wantRematch.includes(seat) && html("small.status", {}, say("wants_rematch")),
    ];
    const who = html("th", { scope: "row" }, html("bdi", {}, name), notes);
    const [first, ...rest] = [rank ?? "–", ...score].map((text) => html("td", {}, text));
    return html(won ? "tr.won" : "tr", { "data-colour": colour }, first, who, rest);
  });
  const labels = [say("player"), ...result.labels].map((text) => html("th", { scope: "col" }, text));
  const headings = html("tr", {}, html("th", { scope: "col", "aria-label": say("rank") }, "#"), labels);
  return [
    html("div.verdict", {}, html("h2", {}, result.verdict), html("p", {}, result.reason)),
    result.note ? html("p.faint.in-force", {}, result.note) : null,
    html("table.standings", {}, html("thead", {}, headings), html("tbody", {}, rows)),
  ];
}

/** @param {TableMessage} table @param {Player[]} players @param {Send} send */
function rematchButtons({ you, you_join, seats, wants_rematch }, players, send) {
  const people = seats.map((seat, n) => ({ ...seat, n })).filter(({ kind }) => kind === "human");
  if (you === null && !you_join) return null;
  const hasAsked = you === null ? people.length > 0 : wants_rematch.includes(you);
  const again = say(hasAsked ? "waiting_for_rematch" : "rematch");
  const awaited = people.filter(({ n }) => !wants_rematch.includes(n));
  const haveGone = awaited.every(({ here, n }) => !here || players[n].left);
  const mayGoOn = you !== null && hasAsked && haveGone;
  const without = say("rematch_without", { names: listed(awaited.map(({ name }) => name)) });
  return [
    button(".main", again, () => send({ type: "rematch" }), { "data-key": "rematch" }),
    mayGoOn && button("", without, () => send({ type: "rematch", without_absent: true })),
  ];
}
