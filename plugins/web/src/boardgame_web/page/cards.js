// @ts-check
// Cards, and a hand of them.

import { styled } from "./board.js";
import { html } from "./dom.js";
import { named } from "./names.js";
import { picture } from "./pictures.js";
import { playingCard, playingFace } from "./playing-cards.js";
import { say } from "./words.js";

/** @import { Drawing } from "./things.js" */

const LONGEST_INDEX = 4; // longer words need a wider card

/** @type {Drawing<Thing & {kind: "card"}>} */
export function drawCard(card, stage, place, spot) {
  const [look, ...face] = faceOf(card);
  const element = html(`span.card.${look}`, named(card, stage, spot), face);
  if (card.small) element.classList.add("small");
  stage.motion.note(element, card, place, spot);
  return styled(element, { letters: [...(card.text ?? "")].length || 1 });
}

/** Returns a card's CSS classes and its content. @param {Thing & {kind: "card"}} card */
function faceOf(card) {
  const { text, title, icon, image, small } = card;
  if (text === null) return ["down", picture(image)];
  if (small) return ["slip", [icon, title, text].filter(Boolean).join(" ")];
  const playing = playingCard(card);
  if (playing) return [`playing.${playing.suit}`, playingFace(playing)];
  if (title || icon || image) {
    const art = html("span.art", {}, icon && html("span", {}, icon), picture(image));
    const band = html(title && title.length <= LONGEST_INDEX ? "b.short" : "b", {}, title);
    return ["faced", band, art, text && html("span.words", {}, text)];
  }
  if (text.length > LONGEST_INDEX) return ["wordy", html("span.words", {}, text)];
  return ["plain", html("span.index", { "data-text": text }), html("span.words", {}, text)];
}

/** @type {Drawing<Thing & {kind: "hand"}>} */
export function drawHand({ things, tint }, stage, place) {
  const cards = things.map((card) => stage.draw(card, `${place}/hand`));
  const attributes = { role: "group", "aria-label": say("hand"), "data-tint": tint };
  return styled(html("div.hand", attributes, cards), { count: things.length });
}
