// @ts-check
// Links to pass on: the table's, for friends, and the secret one that moves a seat.

import { dialog } from "./dialogs.js";
import { button, html, svg } from "./dom.js";
import { say } from "./words.js";

const QUIET_ZONE = 3; // around a QR code, in its own squares

export function invitation(/** @type {string} */ link) {
  const source = `${new URL(link).pathname}/qr.svg`;
  return html(
    "div.invitation",
    {},
    localWarning(link) || html("p", {}, say("invite_how")),
    copyable(link, say("link")),
    html("img", { src: source, alt: say("qr_code"), width: 180, height: 180 }),
  );
}

export function seatLink(/** @type {LinkMessage} */ { link, qr, minutes }) {
  const side = qr.length + 2 * QUIET_ZONE;
  const square = (/** @type {number} */ x, /** @type {number} */ y) =>
    `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`;
  const squares = qr.flatMap((row, y) => [...row].map((bit, x) => (bit === "1" ? square(x, y) : "")));
  const picture = { viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": say("seat_link") };
  return html(
    "div.invitation",
    {},
    html("p", {}, say("seat_link_how", { minutes })),
    html("p.warning", {}, say("seat_link_secret")),
    localWarning(link),
    copyable(link, say("seat_link")),
    svg("svg.qr", picture, svg("path", { d: squares.join("") })),
  );
}

const localWarning = (/** @type {string} */ link) =>
  /^(127\.|localhost$|\[::1\]$)/.test(new URL(link).hostname) &&
  html("p.warning", {}, say("local_link"));

/** @param {string} link @param {string} name */
function copyable(link, name) {
  const field = html("input", { value: link, readonly: true, "aria-label": name });
  const outcome = html("p.faint", { role: "status" });
  const copy = async () => {
    field.select();
    outcome.textContent = say((await toClipboard(link)) ? "copied" : "not_copied");
  };
  return [html("div.together", {}, field, button("", say("copy"), copy)), outcome];
}

/** Copies the link. Without TLS there is no clipboard API, so it copies the selection. */
async function toClipboard(/** @type {string} */ text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

export const invite = (/** @type {string} */ link) => dialog(say("invite"), invitation(link));
