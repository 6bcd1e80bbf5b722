// @ts-check
// A game's variant, settings and house rules. What has been typed stays when the variant changes.

import { html, labelled, select } from "./dom.js";
import { say } from "./words.js";

export class SettingsForm {
  about = html("p.faint");

  /** @param {GameOffer} game @param {string | undefined} preset
   * @param {Record<string, string>} typed by key, the settings that the visitor has changed */
  constructor(game, preset, typed) {
    this.game = game;
    this.typed = { ...typed };
    const parts = game.house_rules.map((setting) => this.#input(setting, true));
    const settings = game.settings.map((setting) => this.#input(setting, false));
    this.inputs = [...parts, ...settings];
    const names = [["", say("standard")], ...game.presets.map(({ name, label }) => [name, label])];
    this.presets = select(names, preset, { onchange: () => this.#show() });
    this.presetFields = names.length > 1 && [labelled(say("preset"), this.presets), this.about];
    const section = (/** @type {string} */ title, /** @type {typeof parts} */ inputs) => {
      const open = inputs.some(({ setting }) => setting.key in typed);
      const fields = inputs.map(({ field }) => field);
      return inputs.length > 0 && html("details", { open }, html("summary", {}, title), fields);
    };
    this.sections = [section(say("settings"), settings), section(say("parts"), parts)];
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
    return changed.map(({ setting: { label, choices }, get, meaning }) => {
      const shown = choices.find(({ name }) => name === get())?.label ?? (get() || say("none"));
      return { label, meaning: meaning(), shown };
    });
  }

  /** Puts each reason under its field, and goes to the first. Returns whether there is one.
   * @param {Record<string, string>} reasons by key */
  mark(reasons) {
    for (const { setting, complain } of this.inputs) complain(reasons[setting.key] ?? "");
    const wrong = this.inputs.filter(({ setting }) => setting.key in reasons);
    for (const { field } of wrong) field.closest("details").open = true;
    wrong[0]?.control.focus({ preventScroll: true });
    wrong[0]?.field.scrollIntoView({ block: "center" });
    return wrong.length > 0;
  }

  #usual(/** @type {SettingOffer} */ { key, typed }) {
    return this.preset?.values[key] ?? typed;
  }

  #show() {
    this.about.textContent = this.preset?.about ?? "";
    for (const { setting, set } of this.inputs) set(this.typed[setting.key] ?? this.#usual(setting));
  }

  /** @param {SettingOffer} setting @param {boolean} isPart whose meaning is its choice's */
  #input(setting, isPart) {
    const { key, label, needs, value, choices } = setting;
    const isTruth = ["true", "false"].includes(value);
    const get = () => (isTruth ? String(control.checked) : control.value);
    const meaning = () =>
      isPart ? (choices.find(({ name }) => name === get())?.about ?? "") : setting.meaning;
    const about = html("small");
    const set = (/** @type {string} */ text) => {
      Object.assign(control, isTruth ? { checked: text === "true" } : { value: text });
      about.textContent = meaning();
    };
    const complaint = html("p.complaint", { role: "alert" });
    const complain = (/** @type {string} */ reason) => {
      complaint.textContent = reason;
      control.setAttribute("aria-invalid", String(reason !== ""));
    };
    const oninput = () => {
      about.textContent = meaning();
      complain("");
      if (get() === this.#usual(setting)) delete this.typed[key];
      else this.typed[key] = get();
    };
    const placeholder = /^[[{]/.test(value) && say("none"); // a list or a mapping may be empty
    const attributes = { name: key, title: needs, placeholder, oninput };
    const control =
      !isTruth && choices.some(({ name }) => name === value)
        ? select(choices.map((choice) => [choice.name, choice.label]), value, attributes)
        : html("input", { ...attributes, type: isTruth ? "checkbox" : "text", autocapitalize: "off" });
    const field = labelled([label, about], control);
    field.append(complaint);
    field.classList.add("setting", isPart || setting.typed.length > 12 ? "long" : "short");
    return { setting, control, field, get, set, meaning, complain };
  }
}
