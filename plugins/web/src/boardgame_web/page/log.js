// @ts-check
// What has happened, the newest first. A pause, such as a payout, can be opened again from here.

import { dialog } from "./dialogs.js";
import { button, fill, html } from "./dom.js";
import { Stage } from "./scene.js";
import { say } from "./words.js";

/** @import { Frame } from "./pauses.js" */

const LOG_LENGTH = 200;

export class Log {
  element = html("div.lines", { role: "log", "aria-label": say("log"), tabindex: 0 });

  /** Adds events. If they are not `live`, they replace the log and are not announced. */
  add(/** @type {Frame} */ { events, players, live }) {
    const { element } = this;
    element.setAttribute("aria-live", live ? "polite" : "off");
    if (!live) fill(element);
    for (const { text, seat, pause } of events) {
      const look = pause && button(".look", say("look"), () => showAgain(text, pause));
      const colour = seat !== null && players[seat].colour;
      element.prepend(html("p", { "data-colour": colour }, text, look));
    }
    while (element.children.length > LOG_LENGTH) element.lastChild.remove();
  }
}

/** @param {string} title @param {Position} position */
function showAgain(title, position) {
  const stage = new Stage();
  dialog(title || say("board"), html("div.felt", {}, stage.element)).classList.add("past");
  stage.show(position, false);
}
