// @ts-check
// How a watcher gets a seat: their own back from the host, or a bot's in the next match.

import { dialog } from "./dialogs.js";
import { button, html, labelled } from "./dom.js";
import { recall, remember } from "./memory.js";
import { say } from "./words.js";

/** Returns the buttons with which a watcher asks for a seat.
 * @param {TableMessage} table @param {Send} send */
export function watchersButtons(table, send) {
  const { you, seats, host, requests, joining } = table;
  if (you !== null) return [];
  if (table.you_join) return [html("p.faint", {}, say("joining"))];
  if (requests.length) return [html("p.faint", { role: "status" }, say("asking_host"))];
  const claims = seats.map(({ kind, name, here }, seat) => {
    const isAway = kind === "human" && name && !here && host !== null;
    return isAway && button("", say("claim", { name }), () => send({ type: "ask", seat }));
  });
  const hasRoom = table.begun && seats.filter(({ kind }) => kind !== "human").length > joining.length;
  return [...claims, hasRoom && button("", say("join"), () => askName(send))].filter(Boolean);
}

/** Shows the host the first request for a seat. @param {TableMessage} table @param {Send} send */
export function hostsQuestion({ you, requests, seats }, send) {
  if (you === null || !requests.length) return null;
  const [{ request, seat }] = requests;
  const answer = (/** @type {boolean} */ yes) => () => send({ type: "answer", request, yes });
  return [
    html("p", {}, say("claimed", { name: seats[seat].name })),
    button(".main", say("hand_back"), answer(true)),
    button("", say("refuse"), answer(false)),
  ];
}

function askName(/** @type {Send} */ send) {
  const name = html("input", { required: true, maxlength: 40, value: recall("name") });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    remember("name", name.value);
    box.close();
    send({ type: "join", name: name.value });
  };
  const fields = [labelled(say("name"), name), html("button.main", {}, say("sit"))];
  const box = dialog(say("join"), html("form.settings", { onsubmit }, fields));
  name.focus();
}
