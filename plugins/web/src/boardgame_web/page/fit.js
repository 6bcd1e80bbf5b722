// @ts-check
// Fits a scene into its space. CSS fits the width, and this file measures the height.

/** The CSS properties that shrink the scene, in order, each with its lowest value.
 * `--rows` scales a sheet's rows, `--cards` the cards of a supply, `--board` is the share of the
 * height that a board may take, and `--zoom` scales all else.
 * @type {[string, number][]} */
const CONCESSIONS = [
  ["--rows", 0.8],
  ["--cards", 0.6],
  ["--board", 0.6],
  ["--zoom", 0.8],
  ["--rows", 0.6],
  ["--board", 0.3],
  ["--zoom", 0.65],
];
const HALVINGS = 5;

export class Fit {
  /** The room and the large things for which the scene was last fitted. */
  fitted = "";

  /** @param {HTMLElement} scene */
  constructor(scene) {
    this.scene = scene;
    new ResizeObserver(() => this.run()).observe(scene);
  }

  /** Shrinks the scene to fit. It grows back only if the space or the large things change. */
  run() {
    const { scene } = this;
    const large = scene.querySelectorAll(".board, .scores, .hand, .panel, .supply").length;
    const fitted = `${scene.clientWidth} ${scene.clientHeight} ${large}`;
    if (fitted !== this.fitted) {
      for (const [name] of CONCESSIONS) scene.style.removeProperty(name);
      scene.classList.remove("folded", "brief");
      this.fitted = fitted;
    }
    for (const [step, [name, least]] of CONCESSIONS.entries()) {
      if (step === 1 && !this.fits()) this.fold();
      if (step === 2 && !this.fits()) scene.classList.add("brief"); // see cards.css
      if (this.fits()) break;
      this.shrink(name, least);
    }
    scene.classList.toggle("overflowing", !this.fits());
    for (const sheet of scene.querySelectorAll(".scores")) shortenNames(sheet);
  }

  fits() {
    const content = this.scene.firstElementChild;
    return !(content instanceof HTMLElement) || content.offsetHeight <= this.scene.clientHeight;
  }

  /** Sets the halves of a long sheet side by side, which gives its rows their height back. */
  fold() {
    if (this.scene.matches(".folded") || !this.scene.querySelector(".scores.long")) return;
    this.scene.classList.add("folded");
    this.scene.style.removeProperty("--rows");
    if (!this.fits()) this.shrink(...CONCESSIONS[0]);
  }

  /** Lowers a property no further than is needed. @param {string} name @param {number} least */
  shrink(name, least) {
    const { style } = this.scene;
    let [low, high] = [least, Number(style.getPropertyValue(name) || 1)];
    if (high <= low) return;
    style.setProperty(name, String(low));
    if (!this.fits()) return;
    for (let n = 0; n < HALVINGS; n++) {
      const middle = (low + high) / 2;
      style.setProperty(name, String(middle));
      [low, high] = this.fits() ? [middle, high] : [low, middle];
    }
    style.setProperty(name, String(low));
  }
}

/** Heads a sheet's columns with the players' letters, if a name would be cut.
 * @param {Element} sheet */
function shortenNames(sheet) {
  sheet.classList.remove("lettered");
  const isCut = (/** @type {Element} */ { parentElement: text }) =>
    text && text.scrollWidth > text.clientWidth;
  sheet.classList.toggle("lettered", [...sheet.querySelectorAll(".in-full")].some(isCut));
}
