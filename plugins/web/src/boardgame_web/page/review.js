// @ts-check
// The review of a finished match: its progress, then what it found, beside a replay.

import { closeOnBack } from "./back.js";
import { Graph } from "./chances.js";
import { dialog } from "./dialogs.js";
import { button, fill, html, setText } from "./dom.js";
import { Replay } from "./replay.js";
import { inMyLanguage, say } from "./words.js";

const POLL_MS = 400;

/** Opens a review. Closing it stops the requests, and so the server's work.
 * @param {number} match @param {number | null} seat the reader's own */
export async function openReview(match, seat) {
  /** @param {string} path @param {number | null} [eyes] */
  async function ask(path, eyes = null) {
    const url = new URL(inMyLanguage(`${location.pathname}/reviews/${match}${path}`), location.href);
    if (eyes !== null) url.searchParams.set("seat", String(eyes));
    try {
      const answer = await (await fetch(url)).json();
      return { refusal: answer.error, ...answer };
    } catch {
      return { refusal: say("unreachable"), isLost: true };
    }
  }

  /** @type {Graph | undefined} */ let graph;
  const replay = new Replay(ask, seat, (step) => graph?.show(step));
  const [words, bar] = [html("p"), html("progress", { value: 0, "aria-label": say("review") })];
  const found = html("section.found", {}, words, bar, button("", say("stop"), () => box.close()));
  const box = dialog(say("review"), html("div.reviewed", {}, found, replay.element));
  box.classList.add("review", "lasting");
  closeOnBack(box);
  box.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    event.stopPropagation(); // the table under it has keys of its own
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !(event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement)) replay.bar.move(by);
  });
  replay.go(0);

  /** @type {ReviewAnswer} */ let answer = { done: 0 };
  while (box.open && answer.done !== undefined) {
    bar.value = answer.done;
    setText(words, say("reviewing", { percent: Math.floor(100 * answer.done) }));
    const latest = await ask("");
    if (latest.isLost) setText(words, say("offline"));
    else answer = latest;
    if (answer.done !== undefined) await new Promise((again) => setTimeout(again, POLL_MS));
  }
  if (!answer.review) return void fill(found, html("p.complaint", { role: "alert" }, answer.refusal));
  const open = (/** @type {ReviewMoment} */ moment) => {
    replay.open(moment);
    replay.element.scrollIntoView({ block: "nearest" });
  };
  graph = new Graph(answer.review, (step) => replay.go(step), open);
  graph.show(replay.wanted.step);
  fill(found, findings(answer.review, graph, open));
}

/** Sets a figure's error under it, so that the columns fit a phone. */
function cell(/** @type {string} */ text) {
  const [figure, error] = text.split("±");
  return html("td", {}, figure, error && html("small", {}, `±${error}`));
}

/** @param {Commentary} review @param {Graph} graph @param {(moment: ReviewMoment) => void} open */
function findings(review, graph, open) {
  const [headings, ...rows] = review.table;
  const line = (/** @type {string[]} */ [name, ...cells], /** @type {number} */ seat) => {
    const who = html("th.breaks", { scope: "row" }, html("bdi", {}, name));
    return html("tr", { "data-colour": review.players[seat].colour }, who, cells.map(cell));
  };
  const head = html("tr", {}, headings.map((text) => html("th", { scope: "col" }, text)));
  const entry = (/** @type {ReviewMoment} */ moment) =>
    button(".moment", moment.text, () => open(moment), { "data-colour": review.players[moment.seat].colour });
  /** @param {string} title @param {ReviewMoment[]} moments */
  const list = (title, moments) => moments.length > 0 && [html("h3", {}, say(title)), moments.map(entry)];
  return [
    html("p.findings", { role: "status" }, review.findings.join(" ")),
    graph.element,
    html("table.standings", {}, html("thead", {}, head), html("tbody", {}, rows.map(line))),
    html("p.faint.notes", {}, review.notes.join(" ")),
    list("mistakes", review.mistakes),
    list("turning_points", review.turning_points),
  ];
}
