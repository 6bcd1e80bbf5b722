// What lies over the page: dialogs and notices.

import { $, button, html } from "./dom.js";
import { say, settingName } from "./words.js";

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

export function showRules(game, table) {
  const text = html("div.rules");
  text.innerHTML = game.rules; // the server made it from Markdown, with raw HTML turned off
  dialog(say("rules"), table && houseRules(game, table), text);
}

/** The settings in which a table differs from the game's own. */
export function houseRules(game, table) {
  const truths = { true: say("yes"), false: say("no") };
  const rules = Object.entries(table.changes).map(([key, value]) => [
    game.settings.find((setting) => setting.key === key)?.meaning || settingName(key),
    truths[value] ?? value,
  ]);
  if (table.turn_seconds) {
    rules.push([say("turn_limit"), say("seconds", { seconds: table.turn_seconds })]);
  }
  const row = ([rule, value]) => html("div", {}, html("dt", {}, rule), html("dd", {}, value));
  return (
    rules.length > 0 &&
    html("section.house", {}, html("h3", {}, say("house_rules")), html("dl", {}, rules.map(row)))
  );
}

export function invitation(link) {
  const { hostname, pathname } = new URL(link);
  const field = html("input", { value: link, readonly: true, "aria-label": say("link") });
  const copy = button("", say("copy"), async () => {
    field.select();
    // Browsers offer the clipboard only to pages with TLS.
    await (navigator.clipboard?.writeText(link) ?? document.execCommand("copy"));
    copy.textContent = say("copied");
  });
  const isLocal = /^(127\.|localhost$|\[::1\]$)/.test(hostname);
  return html(
    "div.invitation",
    {},
    html("p", { class: isLocal && "warning" }, say(isLocal ? "local_link" : "invite_how")),
    html("div.together", {}, field, copy),
    html("img", { src: `${pathname}/qr.svg`, alt: say("qr_code"), width: 180, height: 180 }),
  );
}
