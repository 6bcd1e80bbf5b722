// Showing what changed between two scenes: pieces travel and leave a trail, dice tumble.

import { svg } from "./dom.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const TRAVEL = { duration: 620, easing: "ease-in-out" };
const ARRIVAL = { duration: 360, easing: "ease-out" };
const TUMBLE = [{ transform: "rotate(-200deg) scale(0.4)" }, { transform: "none" }];
const POP = [{ transform: "scale(1.6)", opacity: 0 }, { transform: "none", opacity: 1 }];

export class Motion {
  begin(isLive) {
    this.before = isLive ? this.now : null;
    this.now = { pieces: new Map(), faces: new Set() };
    this.pieces = [];
    this.changed = [];
  }

  /** A die or a card is new if its place held none like it. */
  noteFace(element, place, face) {
    const key = `${place} ${face}`;
    this.now.faces.add(key);
    if (this.before && !this.before.faces.has(key)) this.changed.push(element);
  }

  /** Its `keys` identify a piece, or each piece of a tower. */
  notePiece(piece) {
    this.pieces.push(piece);
    for (const key of piece.keys) {
      this.now.pieces.set(key, [...(this.now.pieces.get(key) ?? []), piece]);
    }
  }

  run() {
    if (!this.before) return;
    this.pieces.forEach((piece) => this.follow(piece));
    for (const element of this.changed) {
      const dice = element.matches(".dice:not(.small)") ? [...element.children] : [];
      dice.forEach((die) => animate(die, TUMBLE, ARRIVAL));
      if (!dice.length) animate(element, POP, ARRIVAL);
    }
  }

  follow(piece) {
    const earlier = piece.keys.map((key) => this.before.pieces.get(key) ?? []);
    const moved = earlier.find((places) => !places.some(({ square }) => square === piece.square));
    if (!moved) return;
    if (moved.length !== 1) return animate(piece.element, POP, ARRIVAL);
    const [from] = moved;
    const line = { x1: from.x, y1: from.y, x2: piece.x, y2: piece.y };
    const shapes = [svg("line", line), svg("circle", { cx: from.x, cy: from.y, r: 16 })];
    piece.trails.append(svg("g.trail", { "data-colour": piece.element.dataset.colour }, shapes));
    const [dx, dy] = [(from.x - piece.x) / piece.scale, (from.y - piece.y) / piece.scale];
    const steps = [
      `translate(${dx}px, ${dy}px) scale(1)`,
      `translate(${dx / 2}px, ${dy / 2}px) scale(1.6)`,
      "translate(0, 0) scale(1)",
    ];
    animate(piece.element, { transform: steps }, TRAVEL);
  }
}

function animate(element, frames, timing) {
  if (!calm.matches) element.animate(frames, timing);
}
