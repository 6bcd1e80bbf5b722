// @ts-check
// Plain data as a tree, with what the last step changed marked and opened.

import { html } from "../dom.js";
import { say } from "../words.js";

const LONGEST_LINE = 48; // of a list or a mapping that is written on one
const LONGEST_PILE = 400; // of a list of words, such as a deck
const MOST_BRANCHES = 500;

/** @type {Map<string, boolean>} What the author has opened or closed, by its path. */
const chosen = new Map();

/** @param {unknown} value @returns {string} Empty for `undefined`. */
function text(value) {
  if (Array.isArray(value)) return `[${value.map(text).join(", ")}]`;
  if (!hasParts(value)) return JSON.stringify(value) ?? "";
  return `{${Object.entries(value).map(([key, part]) => `${key}: ${text(part)}`).join(", ")}}`;
}

/** @returns {value is {[key: string]: unknown}} */
const hasParts = (/** @type {unknown} */ value) => typeof value === "object" && value !== null;

/** `before` is `undefined` for what is new.
 * @param {string} name @param {unknown} value @param {unknown} before @param {string} path
 * @param {boolean} [opens] whether it starts open; by default, if it has changed
 * @returns {HTMLElement} */
export function tree(name, value, before, path, opens) {
  const [now, was] = [text(value), text(before)];
  const changed = now === was ? "" : ".changed";
  const key = html("span.key", {}, name);
  const isShort = now.length <= LONGEST_LINE || (isPile(value) && now.length <= LONGEST_PILE);
  if (!hasParts(value) || (isShort && opens === undefined)) {
    const earlier = changed && was && html("span.was", {}, difference(value, before));
    return html(`div.leaf${changed}`, {}, key, html("span.value", {}, now), earlier || null);
  }
  const keys = Object.keys(value);
  const size = html("span.faint", {}, Array.isArray(value) ? `[${keys.length}]` : `{${keys.length}}`);
  const onclick = () => chosen.set(path, !branch.open);
  const summary = html("summary", { onclick, "data-key": path }, key, size);
  const branch = html(`details.branch${changed}`, {}, summary);
  const grow = () => {
    if (!branch.open || branch.children.length > 1) return;
    const old = hasParts(before) ? before : {};
    for (const one of keys.slice(0, MOST_BRANCHES)) {
      const earlier = Object.hasOwn(old, one) ? old[one] : undefined;
      branch.append(tree(one, value[one], earlier, `${path}/${one}`));
    }
    if (keys.length > MOST_BRANCHES) branch.append(html("div.leaf", {}, "…"));
    const gone = Object.keys(old).filter((one) => !Object.hasOwn(value, one));
    for (const one of gone.slice(0, MOST_BRANCHES)) branch.append(removed(one, old[one]));
  };
  branch.open = chosen.get(path) ?? opens ?? (changed !== "" && was !== "");
  branch.addEventListener("toggle", grow);
  grow();
  return branch;
}

/** @returns {value is string[]} */
const isPile = (/** @type {unknown} */ value) =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

/** Says what a list lost and gained if its length changed, or else what the value was.
 * @param {unknown} value @param {unknown} before */
function difference(value, before) {
  if (!Array.isArray(value) || !Array.isArray(before) || value.length === before.length) {
    return say("was", { value: shorten(text(before)) });
  }
  const gone = before.map(text);
  const added = [];
  for (const item of value.map(text)) {
    if (gone.includes(item)) gone.splice(gone.indexOf(item), 1);
    else added.push(item);
  }
  return shorten([...gone.map((item) => `−${item}`), ...added.map((item) => `+${item}`)].join(" "));
}

/** @param {string} name @param {unknown} before */
function removed(name, before) {
  const earlier = html("span.was", {}, say("was", { value: shorten(text(before)) }));
  return html("div.leaf.changed", {}, html("del.key", {}, name), earlier);
}

const shorten = (/** @type {string} */ long) =>
  long.length > 2 * LONGEST_LINE ? `${long.slice(0, 2 * LONGEST_LINE)}…` : long;
