// The page's words. The server sends them in the visitor's language.

import { $, fill, select } from "./dom.js";
import { recall, remember } from "./memory.js";

let words = {};
let bots = [];
let languages = [];
let language;

export const inMyLanguage = (path) =>
  recall("language") ? `${path}?lang=${encodeURIComponent(recall("language"))}` : path;

export const say = (key, facts = {}) => words[key]?.replace(/{(\w+)}/g, (_, name) => facts[name]);

export function learn(lobby) {
  words = lobby.words;
  ({ language, languages } = lobby);
  document.documentElement.lang = tag(language);
  fill($("#language"), languageChoice(Math.min(innerWidth, innerHeight) < 440));
}

export function languageChoice(isShort = false) {
  const onchange = (event) => {
    remember("language", event.target.value);
    location.reload();
  };
  const label = (code) => (isShort ? tag(code).toUpperCase() : ownName(code));
  const options = languages.map((code) => [code, label(code)]);
  const attributes = { "aria-label": say("language"), onchange };
  return options.length > 1 && select(options, language, attributes);
}

export const listed = (names) => new Intl.ListFormat(document.documentElement.lang).format(names);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function learnBots(levels) {
  bots = levels;
}

export function botName(kind) {
  const [level, budget] = kind.split(":");
  const label = bots.find(({ name }) => name === level)?.label ?? level;
  return say("bot_kind", { kind: budget ? `${label} (${budget})` : label });
}

const tag = (code) => code.replaceAll("_", "-");

const ownName = (code) =>
  capital(new Intl.DisplayNames(tag(code), { type: "language" }).of(tag(code)));
