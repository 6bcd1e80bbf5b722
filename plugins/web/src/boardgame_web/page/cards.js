// @ts-check
// Cards, and a hand of them.

import { styled, wrapEvenly } from "./board.js";
import { html } from "./dom.js";
import { named } from "./names.js";
import { picture } from "./pictures.js";
import { playingCard, playingFace } from "./playing-cards.js";
import { turned } from "./spot-shapes.js";
import { say } from "./words.js";

/** @import { Drawing } from "./things.js" */

const LONGEST_INDEX = 4; // longer words need a wider card
const LONGEST_ROW = 15; // on a phone, a longer hand lies in several rows
const CARD = { x: 0, y: 0, width: 1, height: 1.4 };

/** @type {Drawing<Thing & {kind: "card"}>} */
export function drawCard(card, stage, place, spot) {
  const [look, ...face] = faceOf(card);
  const element = html(`span.card.${look}`, named(card, stage, spot), face);
  const { count, rotate, small, banknote } = card;
  element.classList.toggle("small", Boolean(small || banknote));
  element.classList.toggle("marked", Boolean(card.marked));
  element.classList.toggle("banknote", Boolean(banknote));
  if (count !== undefined) {
    element.append(html("span.tally", {}, count));
    element.classList.toggle("heap", count > 1);
    element.classList.toggle("spent", count === 0);
  }
  if (rotate) {
    const { width, height } = turned(CARD, rotate);
    styled(element, { turn: `${rotate}deg`, broadness: width, tallness: height });
    element.classList.add("turned");
  }
  if (element.matches(".faced, .wordy")) stage.magnifier.cards.set(element, { ...card, rotate: 0 });
  stage.motion.note(element, card, place, spot);
  return styled(element, { letters: [...(card.text ?? "")].length || 1 });
}

/** Returns a card's CSS classes and its content. @param {Thing & {kind: "card"}} card */
function faceOf(card) {
  const { text, title, icon, image, small, banknote } = card;
  if (text === null) return ["down", picture(image)];
  if (small || banknote) return ["slip", [icon, title, text].filter(Boolean).join(" ")];
  const playing = playingCard(card);
  if (playing) return [`playing.${playing.suit}`, playingFace(playing)];
  if (title || icon || image) {
    const art = html("span.art", {}, icon && html("span", {}, icon), picture(image));
    return ["faced", drawTitle(title ?? ""), art, text && html("span.words", {}, text)];
  }
  if (text.length > LONGEST_INDEX) return ["wordy", html("span.words", {}, text)];
  return ["plain", html("span.index", { "data-text": text }), html("span.words", {}, text)];
}

/** A title such as "12" or "K" is an index, and large. Others shrink until their words fit. */
function drawTitle(/** @type {string} */ title) {
  const isIndex = title && title.length <= LONGEST_INDEX && !/\p{L}{2}/u.test(title);
  const longest = Math.max(1, ...title.split(" ").map((word) => word.length));
  return styled(html(isIndex ? "b.short" : "b", {}, title), { longest });
}

/** @type {Drawing<Thing & {kind: "hand"}>} */
export function drawHand({ things, tint }, stage, place) {
  const cards = things.map((card) => stage.draw(card, `${place}/hand`));
  const attributes = { role: "group", "aria-label": say("hand"), "data-tint": tint };
  const hand = html("div.hand", attributes, cards);
  if (cards.filter((card) => !card.matches(".down, .small")).length > LONGEST_ROW) {
    hand.classList.add("long");
    wrapEvenly(hand, cards.length, { phone: LONGEST_ROW });
  }
  return styled(hand, { count: things.length });
}
