// A visit to one table: first its seats, then its match.

import { keepConnected } from "./connection.js";
import { dialog, invitation, notice, showRules } from "./dialogs.js";
import { $, button, fill, html } from "./dom.js";
import { MatchScreen } from "./match.js";
import { myTables, rememberTable } from "./memory.js";
import { SeatsScreen } from "./seats.js";
import { inMyLanguage, say } from "./words.js";

export function visitTable(code, games) {
  let table, screen, token;
  const url = location.origin.replace("http", "ws") + inMyLanguage(`/tables/${code}/socket`);
  const { send, hurry } = keepConnected({
    open: () => new WebSocket(url),
    token: () => (token ??= myTables().find((mine) => mine.code === code)?.token),
    receive: (message) => hearers[message.type]?.(message),
    connected: notice,
    lost: (refusal) => notice(refusal ?? say("offline"), { stays: true }),
  });
  addEventListener("online", hurry);
  document.addEventListener("visibilitychange", hurry);

  const hearers = {
    table(message) {
      const isNew = message.begun !== table?.begun || message.match !== table?.match;
      table = message;
      if (isNew) open(games.find(({ name }) => name === table.game));
      screen.showTable(table);
    },
    position: (position) => screen.receive(position),
    description: (description) => screen.chooser?.described(description),
    seated(message) {
      token = message.token;
      rememberTable(code, { token, game: table.game, when: Date.now() });
    },
    notice: ({ text }) => notice(text),
    refused: ({ text }) => screen.refuse(text),
    closed({ text, status }) {
      if (status !== 404) return;
      rememberTable(code, null);
      document.body.classList.remove("in-match");
      const lobby = html("a.button.main", { href: "/" }, say("new_table"));
      fill($("main"), html("div.box.message", {}, html("p", {}, text), lobby));
    },
  };

  function open(game = { title: table.game, rules: "", settings: [] }) {
    screen?.close();
    screen = new (table.begun ? MatchScreen : SeatsScreen)(game, send, table);
    document.body.classList.toggle("in-match", table.begun);
    $("#title").textContent = document.title = game.title;
    fill(
      $("#tools"),
      button(".quiet", say("rules"), () => showRules(game, table)),
      table.begun &&
        button(".quiet", say("invite"), () => dialog(say("invite"), invitation(table.link))),
    );
    fill($("main"), screen.element);
    scrollTo(0, 0);
  }
}
