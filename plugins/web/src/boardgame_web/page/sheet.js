// @ts-check
// A score sheet. A long one is drawn in two halves, which fit.js may set side by side.

import { styled } from "./board.js";
import { html, range } from "./dom.js";

/** @import { Stage } from "./scene.js" */
/** @import { Drawing } from "./things.js" */

const FEWEST_ROWS_FOLDED = 8;
const MOST_COLUMNS_IN_A_LINE = 3; // folded; with more, a row's name stands above its cells
const COLUMN = "minmax(0, 1fr)";
const OWN_COLUMN = "minmax(2.75rem, 1fr)"; // the reader's, which a thumb must be able to hit

/** @type {Drawing<Thing & {kind: "sheet"}>} */
export function drawSheet({ rows, header = [], tint }, stage, place) {
  const columns = Math.max(1, header.length, ...rows.map(({ things }) => things.length));
  const middle = rows.length < FEWEST_ROWS_FOLDED ? rows.length : Math.floor(rows.length / 2);
  const halves = [rows.slice(0, middle), rows.slice(middle)].filter((half, n) => half.length || !n);
  const drawn = halves.map((half) =>
    html(
      "div.half",
      { role: "rowgroup" },
      header.length > 0 && drawLine(header, true, stage, place),
      half.map((row) => {
        const line = drawLine(row.things, false, stage, place);
        if (row.tint) line.dataset.tint = row.tint;
        return stage.dress(line, row);
      }),
    ),
  );
  const sheet = html("div.scores", { role: "table", "data-tint": tint }, drawn);
  sheet.classList.toggle("long", halves.length > 1);
  sheet.classList.toggle("wide", columns > MOST_COLUMNS_IN_A_LINE);
  const own = header.findIndex(({ seat }) => seat === stage.reader);
  const shares = range(Math.max(1, columns - 1)).map((n) => (n + 1 === own ? OWN_COLUMN : COLUMN));
  return styled(sheet, { others: shares.length, shares: shares.join(" ") });
}

/** @param {Thing[]} cells @param {boolean} isHeader @param {Stage} stage @param {string} place */
function drawLine(cells, isHeader, stage, place) {
  const drawn = cells.map((cell, n) => {
    const role = isHeader ? "columnheader" : n ? "cell" : "rowheader";
    const element = html("div.cell", { role }, stage.draw(cell, place));
    const player = isHeader && cell.seat !== undefined ? stage.players[cell.seat] : undefined;
    if (player && cell.kind === "text" && cell.text === player.name) {
      const letter = html("span.letter", { "aria-hidden": "true" }, player.letter);
      element.firstElementChild?.replaceChildren(html("span.in-full", {}, player.name), letter);
      element.setAttribute("aria-label", player.name);
    }
    return element;
  });
  return html(isHeader ? "div.line.head" : "div.line", { role: "row" }, drawn);
}
