// @ts-check
// The tables at which this browser has a seat: who plays at each, and whose turn it is.

import { fill, html } from "./dom.js";
import { myTables, remember, rememberTable } from "./memory.js";
import { listed, say } from "./words.js";

/** @typedef {{code: string, game: string, when: number, seat?: number | null}} KeptTable */

const TABLES_SHOWN = 3; // the rest are a click away

/** Learns which seats are still this browser's, as one may have moved to another device. Adds the
 * tables that only the server's cookie still knows, as after Safari clears its storage. */
export async function recoverTables() {
  /** @type {{tables: KeptTable[]}} */ const { tables } = await (await fetch("/seats")).json();
  /** @type {KeptTable[]} */ const kept = myTables();
  const lost = tables.filter(({ code }) => !kept.some((table) => table.code === code));
  for (const table of kept) table.seat = tables.find(({ code }) => code === table.code)?.seat;
  remember("tables", [...kept, ...lost]);
}

export function myTablesList(/** @type {GameOffer[]} */ games) {
  /** @type {KeptTable[]} */ const kept = myTables();
  const links = kept.flatMap((table) => {
    const game = games.find(({ name }) => name === table.game);
    return game ? [link(table, game.title)] : [];
  });
  const more = links.splice(TABLES_SHOWN);
  const rest = more.length > 0 && html("details", {}, html("summary", {}, say("more")), more);
  const heading = html("h3", {}, say("your_tables"));
  return links.length > 0 && html("section.recent", {}, heading, links, rest);
}

/** @param {KeptTable} table @param {string} title */
function link(table, title) {
  /** @type {Intl.DateTimeFormatOptions} */ const style = { dateStyle: "short", timeStyle: "short" };
  const date = new Date(table.when).toLocaleString(document.documentElement.lang, style);
  const parts = [html("b", {}, title), html("small", {}, date)];
  const element = html("a.button", { href: `/tables/${table.code}` }, parts);
  const describe = async () => {
    const answer = await fetch(`/tables/${table.code}/summary`);
    if (answer.status === 404) {
      rememberTable(table.code, null);
      element.remove();
    }
    if (answer.ok) fill(element, parts, lines(await answer.json(), table.seat));
  };
  describe().catch(() => {}); // the link still works
  return element;
}

/** @param {{names: string[], turn: number[] | null}} summary @param {number | null} [mine] */
function lines({ names, turn }, mine) {
  const who = html("small", {}, listed(names.filter(Boolean)));
  if (turn?.some((seat) => seat === mine)) return [who, html("b.due", {}, say("your_turn"))];
  const waiting = say("their_turn", { name: listed((turn ?? []).map((seat) => names[seat])) });
  return [who, html("small", {}, turn?.length ? waiting : say(turn ? "is_over" : "not_begun"))];
}
