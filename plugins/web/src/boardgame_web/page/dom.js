// Making elements. A child that is a string becomes text, never markup.

export const $ = (selector) => document.querySelector(selector);

/** `html("p.note.faint", {title: "x", onclick}, ...children)` */
export const html = (name, ...rest) => make("http://www.w3.org/1999/xhtml", name, ...rest);
export const svg = (name, ...rest) => make("http://www.w3.org/2000/svg", name, ...rest);

function make(space, name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElementNS(space, tag);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (isShown(value)) element.setAttribute(key, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  return fill(element, children);
}

const isShown = (value) => value !== false && value !== null && value !== undefined;

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isShown));
  return element;
}

/** Like `fill`, but the keyboard's focus stays on the child with the same `data-key`. */
export function refill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(element, children);
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export const button = (classes, text, onclick, attributes = {}) =>
  html(`button${classes}`, { type: "button", onclick, "data-key": text, ...attributes }, text);

export const labelled = (text, control) =>
  html("label.field", {}, html("span", {}, text), control);

/** `options` are pairs of a value and its text. */
export function select(options, chosen, attributes = {}) {
  const option = ([value, text]) => html("option", { value, selected: value === chosen }, text);
  return html("select", attributes, options.map(option));
}

export const range = (count, from = 0) => Array.from({ length: count }, (_, n) => from + n);
