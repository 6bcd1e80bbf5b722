// @ts-check
// The players: who is on turn, and who is away.

import { fill, html } from "./dom.js";
import { overflows, shrinkToFit } from "./shrink.js";
import { botName, say } from "./words.js";

const TELLING_LETTERS = 4; // two words that start with so many alike may look the same when cut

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

/** Fills the list of players.
 * @param {HTMLElement} list @param {Position} position @param {TableMessage} table
 * @param {Clocks} clocks @param {number} passed the seconds since the clocks were sent */
export function showPlayers(list, position, table, { away, turn, covered }, passed) {
  const time = (/** @type {number} */ due) => ({ seconds: Math.max(0, Math.ceil(due - passed)) });
  const fate = table.stand_in || table.away === "bot" ? "replaced_in" : "forfeits_in";
  const absence = (/** @type {number} */ seat) =>
    seat in away ? say(fate, time(away[seat])) : say(covered.includes(seat) ? "covered" : "away");
  const items = position.players.map((player, seat) => {
    const { kind, here } = table.seats[seat]; // a bot's, if one stands in for the player
    const note = kind === "human" && !player.left && !here && html("span.note", {}, absence(seat));
    const lines = [html("span.status", {}, player.status), note];
    return html(
      `li.player${player.active ? ".on-turn" : ""}${player.left ? ".left" : ""}`,
      { "data-colour": player.colour },
      player.active && html("span.arrow", { role: "img", "aria-label": say("on_turn") }),
      avatar(player),
      html("span.name", { title: player.name }, html("bdi", {}, player.name)),
      seat in turn && html("span.clock", {}, say("seconds", time(turn[seat]))),
      html("div.about", {}, tagOf(kind, seat === position.seat), lines),
    );
  });
  fill(list, items);
  list.style.setProperty("--across", String(playersAcross(items.length)));
  const names = position.players.map(({ name }) => name);
  for (const [seat, shown] of list.querySelectorAll("bdi").entries()) {
    if (!overflows(shown)) continue;
    const forms = shortForms(names[seat], names.filter((_, other) => other !== seat));
    const fits = (/** @type {string} */ form) => shrinkToFit(fill(shown, form));
    if (!forms.some(fits)) fill(shown, forms[0]);
  }
}

/** Returns how many players share a line on a phone: at most four, in even lines. */
const playersAcross = (/** @type {number} */ count) => Math.ceil(count / Math.ceil(count / 4));

/** Returns shorter ways to write a name that still tell it from the others, the best first: a word
 * that is its own, as "Souza", or else the letters from near where it differs, as "…a 2".
 * @param {string} name @param {string[]} others */
function shortForms(name, others) {
  const start = (/** @type {string} */ word) => word.slice(0, TELLING_LETTERS).toLowerCase();
  const taken = new Set(others.flatMap((other) => other.split(" ").map(start)));
  const words = name.split(" ").filter((word) => word.length > 2 && !taken.has(start(word)));
  if (words.length) return words;
  const letters = [...name];
  const alike = (/** @type {string} */ other) =>
    [...letters, ""].findIndex((letter, at) => letter !== [...other][at]);
  const shared = Math.max(0, ...others.map(alike));
  if (shared < 3 || shared === letters.length) return [name];
  return [`…${letters.slice(shared - 2, shared + 2).join("")}`];
}
