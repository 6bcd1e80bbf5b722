// @ts-check
// A game's rules, after whatever is different at this table.

import { closeOnBack } from "./back.js";
import { dialog } from "./dialogs.js";
import { html } from "./dom.js";
import { say } from "./words.js";

/** @param {{rules: string}} game @param {SettingChange[]} changes */
export function showRules(game, changes) {
  const text = html("div.rules");
  text.innerHTML = game.rules; // the server made it from Markdown, with raw HTML turned off
  const note = changes.length > 0 && html("p.faint", {}, say("changes_first"));
  const box = dialog(say("rules"), houseRules(changes), note, text);
  box.classList.add("lasting");
  closeOnBack(box);
}

/** The settings that differ from the game's own, and a table's time for a move.
 * @param {SettingChange[]} changes */
export function houseRules(changes, seconds = 0) {
  const time = { label: say("turn_limit"), meaning: "", shown: say("seconds", { seconds }) };
  const rows = [...changes, ...(seconds ? [time] : [])].map(({ label, meaning, shown }) => {
    const rule = html("dt", {}, label, meaning && html("small", {}, meaning));
    return html("div", {}, rule, html("dd", {}, shown));
  });
  return (
    rows.length > 0 &&
    html("section.house", {}, html("h3", {}, say("house_rules")), html("dl", {}, rows))
  );
}
