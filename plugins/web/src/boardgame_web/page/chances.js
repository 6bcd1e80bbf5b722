// @ts-check
// A review's graph: a line for each player, with its moments marked.

import { button, html, svg } from "./dom.js";

const [WIDTH, HEIGHT] = [1000, 100];
const MOST_POINTS = 240; // of a line: a longer match is averaged

export class Graph {
  cursor = html("span.cursor");
  legend = html("ul.legend");

  /** @param {Commentary} review @param {(step: number) => void} go
   * @param {(moment: ReviewMoment) => void} open */
  constructor(review, go, open) {
    this.review = review;
    const { players, chances, axis, measure, mistakes } = review;
    const [low, high] = [axis[0][0], axis[axis.length - 1][0]];
    this.steps = Math.max(chances.length - 1, 1);
    const down = (/** @type {number} */ value) => (high - value) / (high - low);
    const lines = players.map(({ colour }, seat) => {
      const points = thinned(chances.map((row) => row[seat]));
      const places = points.map(([step, value]) => `${(WIDTH * step) / this.steps},${HEIGHT * down(value)}`);
      return svg("polyline", { points: places.join(" "), "data-colour": colour });
    });
    const marks = mistakes.map((moment) => {
      const { step, seat, text } = moment;
      const named = { "data-colour": players[seat].colour, "aria-label": text, title: text };
      const mark = button(".mistake", "?", () => open(moment), named);
      mark.style.left = `${(100 * step) / this.steps}%`;
      mark.style.top = `${100 * down(chances[step][seat])}%`;
      return mark;
    });
    const drawing = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" }, lines);
    const onclick = (/** @type {MouseEvent} */ { clientX, target }) => {
      if (marks.includes(target)) return;
      const { left, width } = plot.getBoundingClientRect();
      go(Math.round(Math.min(Math.max((clientX - left) / width, 0), 1) * (chances.length - 1)));
    };
    const plot = html("div.plot", { role: "group", "aria-label": measure, onclick }, drawing, this.cursor, marks);
    const labels = html("div.axis", { "aria-hidden": "true" }, axis.map(([, label]) => html("span", {}, label)));
    this.element = html("figure.chances", {}, html("h3", {}, measure), labels, plot, this.legend);
  }

  /** Puts the cursor at a step, and says each player's chance there. */
  show(/** @type {number} */ step) {
    const { players, shown } = this.review;
    this.cursor.style.left = `${(100 * step) / this.steps}%`;
    const entry = (/** @type {Player} */ { name, colour }, /** @type {number} */ seat) =>
      html("li", { "data-colour": colour }, html("bdi", {}, name), html("b", {}, shown[step][seat]));
    this.legend.replaceChildren(...players.map(entry));
  }
}

/** Returns pairs of a step and an averaged value. The first and the last are exact.
 * @param {number[]} values */
function thinned(values) {
  const [last, size] = [values.length - 1, Math.ceil(values.length / MOST_POINTS)];
  const points = [[0, values[0]]];
  for (let start = 1; start < last; start += size) {
    const span = values.slice(start, Math.min(start + size, last));
    points.push([start + (span.length - 1) / 2, span.reduce((a, b) => a + b) / span.length]);
  }
  return [...points, [Math.max(last, 1), values[last]]];
}
