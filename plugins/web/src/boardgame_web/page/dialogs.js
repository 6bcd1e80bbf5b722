// What lies over the page: dialogs and notices.

import { $, button, html } from "./dom.js";
import { say } from "./words.js";

const NOTICE_MS = 5000;
let fading;

/** With no text it clears the notice. One that `stays` does so until the next. */
export function notice(text = "", { stays = false } = {}) {
  clearTimeout(fading);
  $("#notice").textContent = text;
  if (text && !stays) fading = setTimeout(notice, NOTICE_MS);
}

export function dialog(title, ...content) {
  const close = () => box.close();
  const box = html(
    "dialog",
    {
      "aria-label": title,
      onclose: () => box.remove(),
      onclick: (event) => event.target === box && close(),
    },
    html(
      "div.sheet",
      {},
      html("div.heading", {}, html("h2", {}, title), button(".quiet", say("close"), close)),
      content,
    ),
  );
  document.body.append(box);
  box.showModal();
  return box;
}
