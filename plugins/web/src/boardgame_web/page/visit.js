// @ts-check
// A visit to one table: first its seats, then its match.

import { keepConnected, probe } from "./connection.js";
import { dialog, notice } from "./dialogs.js";
import { $, button, fill, html, refill } from "./dom.js";
import { invite, seatLink } from "./invitation.js";
import { showDeadEnd } from "./lobby.js";
import { MatchScreen } from "./match.js";
import { myTables, rememberTable } from "./memory.js";
import { Options } from "./options.js";
import { outcome, recordLink, reviewButton } from "./result.js";
import { showRules } from "./rules.js";
import { SeatsScreen } from "./seats.js";
import { hostsQuestion } from "./watchers.js";
import { inMyLanguage, learnBots, say } from "./words.js";

export class Visit {
  /** @type {TableMessage | undefined} */ table;
  /** @type {MatchScreen | SeatsScreen | undefined} */ screen;
  /** @type {string | undefined} The one that the server knows this page by. */ token;
  /** @type {string | undefined} From a link that moves a seat. */ seatKey;

  /** @param {string} code @param {GameOffer[]} games */
  constructor(code, games) {
    this.code = code;
    this.games = games;
    const url = location.origin.replace("http", "ws") + inMyLanguage(`/tables/${code}/socket`);
    this.connection = keepConnected({
      open: () => new WebSocket(url),
      probe,
      token: () => (this.token = this.kept()?.token),
      receive: (message) => this.receive(message),
      connected: notice,
      lost: (refusal) => notice(refusal ?? say("offline"), { stays: true }),
      blocked: () => notice(say("blocked"), { stays: true }),
    });
    this.send = this.connection.send;
    this.options = new Options(this.send, () => this.match?.playSoleMove());
    const { hurry, restart } = this.connection;
    addEventListener("online", hurry);
    document.addEventListener("resume", hurry);
    document.addEventListener("visibilitychange", () => document.hidden || hurry());
    // If another tab has taken a seat, this tab becomes that player too.
    addEventListener("storage", () => this.kept() && this.kept().token !== this.token && restart());
    addEventListener("hashchange", () => this.followSeatLink());
    this.followSeatLink();
  }

  get match() {
    return this.screen instanceof MatchScreen ? this.screen : undefined;
  }

  kept() {
    return myTables().find((/** @type {{code: string}} */ { code }) => code === this.code);
  }

  /** Takes the link's key out of the address, so that it is never shared or bookmarked. */
  followSeatLink() {
    this.seatKey ??= location.hash.match(/^#seat=([\w-]+)/)?.[1];
    history.replaceState(null, "", `/tables/${this.code}`);
    if (!this.seatKey || !this.table) return;
    if (this.send({ type: "take", key: this.seatKey })) this.seatKey = undefined;
  }

  receive(/** @type {ServerMessage} */ message) {
    switch (message.type) {
      case "table":
        return this.showTable(message);
      case "position":
        return this.match?.receive(message);
      case "description":
        return this.match?.chooser.described(message);
      case "why":
        return this.match?.chooser.say(message.text);
      case "hint":
        return this.match?.hints.show(message);
      case "leaving":
        return this.match?.confirmLeaving(message.text);
      case "seated":
        this.token = message.token;
        return this.keep(null);
      case "link":
        return dialog(say("move_seat"), seatLink(message));
      case "result":
        return showEarlier(message);
      case "notice":
        return notice(message.text);
      case "refused":
        this.options.box?.close();
        return this.screen?.refuse(message.text);
      case "closed":
        if (message.status !== 404) return;
        rememberTable(this.code, null);
        closeDialogs();
        this.screen?.close();
        fill($("#tools"));
        return showDeadEnd(message.text);
    }
  }

  keep(/** @type {number | null} */ seat) {
    rememberTable(this.code, { token: this.token, seat, game: this.table?.game, when: Date.now() });
    // The server's cookie keeps the seat too. If this request is lost, the next visit repeats it.
    fetch(`/seats/${this.code}`, { method: "POST", body: this.token, keepalive: true }).catch(() => {});
  }

  showTable(/** @type {TableMessage} */ table) {
    const before = this.table;
    this.table = table;
    if (table.you !== before?.you) closeDialogs();
    if (table.you !== before?.you && table.you !== null) this.keep(table.you);
    if (table.begun !== before?.begun || table.match !== before.match) this.open(table);
    if (table.hints !== (before?.hints ?? "off")) {
      notice(say(table.hints === "on" ? "hints_allowed" : "hints_stopped"));
    }
    this.screen?.showTable(table);
    this.options.showTable(table);
    refill($("#question"), hostsQuestion(table, this.send));
    if (this.seatKey) this.followSeatLink();
  }

  open(/** @type {TableMessage} */ table) {
    const unlisted = { title: table.game, rules: "", who_starts: "", bots: [], levels: [] };
    const game = this.games.find(({ name }) => name === table.game) ?? unlisted;
    learnBots(game.levels);
    closeDialogs();
    if (table.you !== null) $("dialog.review")?.close(); // a player must see that a match begins
    this.screen?.close();
    this.screen = new (table.begun ? MatchScreen : SeatsScreen)(game, this.send, table);
    document.body.classList.toggle("in-match", table.begun);
    $("#title").textContent = document.title = game.title;
    const named = { "aria-label": say("options"), title: say("options") };
    fill(
      $("#tools"),
      button(".quiet", say("rules"), () => showRules(game, table.changes)),
      this.match?.hints.button,
      table.begun && button(".quiet.invite", say("invite"), () => invite(table.link)),
      button(".quiet.cog", "⚙\ufe0e", () => this.options.open(), named),
    );
    fill($("main"), this.screen.element);
    scrollTo(0, 0);
  }
}

/** Closes every dialog but the rules, which someone may be reading. */
function closeDialogs() {
  for (const box of document.querySelectorAll("dialog")) if (!box.matches(".lasting")) box.close();
}

function showEarlier(/** @type {ResultMessage} */ { match, position }) {
  const more = html("div.options", {}, reviewButton(match, null), recordLink(match));
  dialog(say("match_number", { number: match }), outcome(position), more);
}
