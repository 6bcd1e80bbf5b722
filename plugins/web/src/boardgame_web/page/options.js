// @ts-check
// The options at a table: one's own switches, the host's choices, and earlier matches.

import { dialog } from "./dialogs.js";
import { button, html, labelled, range, refill, select } from "./dom.js";
import { invite } from "./invitation.js";
import { isOn, SWITCHES, turn } from "./switches.js";
import { languageChoice, listed, say } from "./words.js";

/** @import { Switch } from "./switches.js" */

/** @typedef {"away" | "pace" | "hints"} HostsChoice */

/** What the host can choose. The option "bot" of "away" has its words under the key "away_bot".
 * @type {Record<string, {options: string[], usual: string}>} */
let hostsChoices = {};

export function learnChoices(/** @type {typeof hostsChoices} */ choices) {
  hostsChoices = choices;
}

/** @param {HostsChoice} name @param {string} chosen @param {object} attributes */
export function hostsChoice(name, chosen = hostsChoices[name].usual, attributes = {}) {
  const options = hostsChoices[name].options.map((choice) => [choice, say(`${name}_${choice}`)]);
  return labelled(say(`${name}_choice`), select(options, chosen, { name, ...attributes }));
}

export class Options {
  content = html("div.settings");
  /** @type {HTMLDialogElement | undefined} */ box;
  /** @type {TableMessage | undefined} */ table;

  /** @param {Send} send @param {() => void} switched */
  constructor(send, switched) {
    this.send = send;
    this.switched = switched;
  }

  open() {
    this.box = dialog(say("options"), this.content);
    this.draw();
  }

  showTable(/** @type {TableMessage} */ table) {
    const shown = (/** @type {TableMessage | undefined} */ one) =>
      String([one?.you, one?.host, one?.away, one?.pace, one?.hints, one?.match, one?.deleters]);
    const isSame = shown(table) === shown(this.table);
    this.table = table;
    if (!isSame) this.draw();
  }

  draw() {
    if (!this.table || !this.box?.open) return;
    const { you, host, match, seats, link } = this.table;
    const languages = languageChoice();
    const isHost = (you !== null && you === host) || seats.every(({ kind }) => kind !== "human");
    const switches = /** @type {Switch[]} */ (Object.keys(SWITCHES));
    const earlier = range(match - 1, 1).map((number) =>
      this.closer(say("match_number", { number }), { type: "result", match: number }),
    );
    refill(
      this.content,
      switches.filter((name) => you !== null || name === "sounds").map((name) => this.switch(name)),
      languages && labelled(say("language"), languages),
      html("h3", {}, say(isHost ? "house_rules" : "hosts_choices")),
      this.choice("pace", this.table.pace, isHost),
      host !== null && this.choice("away", this.table.away, isHost),
      host !== null && this.choice("hints", this.table.hints, isHost),
      button("", say("invite"), () => invite(link)),
      you !== null && this.closer(say("move_seat"), { type: "link" }),
      earlier.length > 0 && [html("h3", {}, say("earlier")), html("div.options", {}, earlier)],
      you !== null && this.deleteButton(this.table, you),
    );
  }

  /** @param {TableMessage} table @param {number} you */
  deleteButton({ seats, deleters }, you) {
    if (deleters.includes(you)) return this.closer(say("keep_table"), { type: "delete", yes: false });
    const others = seats.filter(
      ({ kind, name }, seat) => kind === "human" && name && seat !== you && !deleters.includes(seat),
    );
    const waits = say("delete_waits", { names: listed(others.map(({ name }) => name)) });
    return button("", say("delete"), () => {
      this.box?.close();
      const confirm = button("", say("delete"), (/** @type {MouseEvent} */ { detail }) => {
        const isDoubleTap = detail > 1;
        if (!isDoubleTap && this.send({ type: "delete", yes: true })) box.close();
      });
      const warnings = [say("delete_sure"), others.length > 0 && waits];
      const box = dialog(say("delete"), warnings.map((text) => text && html("p", {}, text)), confirm);
    });
  }

  switch(/** @type {Switch} */ name) {
    const onchange = () => {
      turn(name, box.checked);
      this.switched();
    };
    const box = html("input", { type: "checkbox", checked: isOn(name), "data-key": name, onchange });
    const field = labelled(say(name), box);
    field.classList.add("setting", "switch");
    return field;
  }

  /** @param {HostsChoice} type @param {string} chosen @param {boolean} isHost */
  choice(type, chosen, isHost) {
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      if (!this.send({ type, choice: target.value })) this.box?.close();
    };
    return hostsChoice(type, chosen, { disabled: !isHost, "data-key": type, onchange });
  }

  /** A button that closes the options, and sends a message. @param {string} text
   * @param {object} message */
  closer(text, message) {
    return button("", text, () => {
      this.box?.close();
      this.send(message);
    });
  }
}
