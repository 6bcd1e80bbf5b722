// @ts-check
// The lobby: choosing a game, or going back to one of one's tables.

import { $, fill, html } from "./dom.js";
import { recall, remember } from "./memory.js";
import { myTablesList } from "./my-tables.js";
import { dieShape } from "./shapes.js";
import { tableForm } from "./table-form.js";
import { say } from "./words.js";

const TILE_COLOURS = ["red", "blue", "yellow", "green", "purple", "orange", "cyan", "pink"];

export function showLobby(/** @type {GameOffer[]} */ games) {
  if (!games.length) return void fill($("main"), html("p.box.message", {}, say("no_games")));
  const plan = html("div");
  const chosen = games.find((game) => game.name === recall("game")) ?? games[0];
  const choose = (/** @type {GameOffer} */ game) => {
    remember("game", game.name);
    fill(plan, tableForm(game));
  };
  const tiles = games.map((game, n) => gameTile(game, n, game === chosen, () => choose(game)));
  const choice = html("fieldset.games", {}, html("legend", {}, say("choose_game")), tiles);
  // On a phone the form lies below the games. A click from the keyboard has no `detail`.
  choice.onclick = (/** @type {MouseEvent} */ { detail }) =>
    detail && setTimeout(() => plan.scrollIntoView({ block: "nearest" }));
  fill($("main"), html("div.columns", {}, html("div", {}, myTablesList(games), choice), plan));
  choose(chosen);
}

/** Says why there is nothing here, and shows the way to the lobby. */
export function showDeadEnd(/** @type {string} */ text) {
  document.body.classList.remove("in-match");
  const lobby = html("a.button.main", { href: "/" }, say("new_table"));
  fill($("main"), html("div.box.message", {}, html("p", {}, text), lobby));
}

/** @type {(game: GameOffer, number: number, checked: boolean, onchange: () => void) => Node} */
function gameTile(game, number, checked, onchange) {
  const colour = TILE_COLOURS[number % TILE_COLOURS.length];
  const [fewest, most] = game.players;
  const players =
    fewest < most ? say("player_range", { fewest, most }) : say("player_count", { count: most });
  return html(
    "label.game",
    {},
    html("input.unseen", { type: "radio", name: "game", checked, onchange }),
    html(
      "span.tile",
      {},
      html("span.dice", { "data-colour": colour }, dieShape(6 - (number % 6))),
      html("b", {}, game.title),
      html("small", {}, players),
      html("span.summary", {}, game.summary),
    ),
  );
}
