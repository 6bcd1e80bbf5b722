// @ts-check
// A game's variant and its settings. What has been typed stays when the variant changes.

import { html, labelled, select } from "./dom.js";
import { say } from "./words.js";

export class SettingsForm {
  about = html("p.faint");

  /** @param {GameOffer} game @param {string | undefined} preset
   * @param {Record<string, string>} typed by key, the settings that the visitor has changed */
  constructor(game, preset, typed) {
    this.game = game;
    this.typed = { ...typed };
    this.inputs = game.settings.map((setting) => this.#input(setting));
    const names = [["", say("standard")], ...game.presets.map(({ name, label }) => [name, label])];
    this.presets = select(names, preset, { onchange: () => this.#show() });
    this.presetFields = names.length > 1 && [labelled(say("preset"), this.presets), this.about];
    const fields = [html("summary", {}, say("settings")), this.inputs.map(({ field }) => field)];
    const isChanged = Object.keys(typed).length > 0;
    this.element = html("details", { open: isChanged, hidden: !this.inputs.length }, fields);
    this.#show();
  }

  get preset() {
    return this.game.presets.find(({ name }) => name === this.presets.value);
  }

  read() {
    const own = this.inputs.filter(({ setting }) => setting.key in this.typed);
    const settings = Object.fromEntries(own.map(({ setting, get }) => [setting.key, get()]));
    return { preset: this.preset?.name, settings };
  }

  /** @returns {SettingChange[]} How the form differs from the game's own settings. */
  changes() {
    const changed = this.inputs.filter(({ setting, get }) => get() !== setting.typed);
    return changed.map(({ setting: { label, meaning, choices }, get }) => {
      const shown = choices.find(({ name }) => name === get())?.label ?? get();
      return { label, meaning, shown };
    });
  }

  /** Marks the wrong settings, and goes to the first. @param {Record<string, string>} wrong */
  mark(wrong) {
    for (const { setting, control } of this.inputs) {
      control.setAttribute("aria-invalid", String(setting.key in wrong));
    }
    const first = this.inputs.find(({ setting }) => setting.key in wrong);
    this.element.open ||= Boolean(first);
    first?.control.focus();
  }

  #usual(/** @type {SettingOffer} */ { key, typed }) {
    return this.preset?.values[key] ?? typed;
  }

  #show() {
    this.about.textContent = this.preset?.about ?? "";
    for (const { setting, set } of this.inputs) set(this.typed[setting.key] ?? this.#usual(setting));
  }

  #input(/** @type {SettingOffer} */ setting) {
    const { key, label, meaning, needs, value, choices } = setting;
    const isTruth = ["true", "false"].includes(value);
    const get = () => (isTruth ? String(control.checked) : control.value);
    const set = (/** @type {string} */ text) =>
      Object.assign(control, isTruth ? { checked: text === "true" } : { value: text });
    const oninput = () => {
      control.removeAttribute("aria-invalid");
      if (get() === this.#usual(setting)) delete this.typed[key];
      else this.typed[key] = get();
    };
    const attributes = { name: key, title: needs, oninput };
    const control =
      !isTruth && choices.some(({ name }) => name === value)
        ? select(choices.map((choice) => [choice.name, choice.label]), value, attributes)
        : html("input", { ...attributes, type: isTruth ? "checkbox" : "text", autocapitalize: "off" });
    const field = labelled([label, meaning && html("small", {}, meaning)], control);
    field.classList.add("setting", setting.typed.length > 12 ? "long" : "short");
    return { setting, control, field, get, set };
  }
}
