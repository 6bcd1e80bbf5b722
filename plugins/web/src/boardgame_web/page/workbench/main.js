// @ts-check
// Where the page of `boardgame dev` starts: the table, and the panel beside it.

import { keepConnected, probe } from "../connection.js";
import { dialog, notice } from "../dialogs.js";
import { $, button, fill, html, setText } from "../dom.js";
import { dropStrayPresses } from "../presses.js";
import { showRules } from "../rules.js";
import { inMyLanguage, learn, say } from "../words.js";
import { Controls } from "./controls.js";
import { Insides } from "./insides.js";
import { BenchTable } from "./table.js";

dropStrayPresses();
learn(await (await fetch(inMyLanguage("/dev/words"))).json());

/** @type {BenchTable | undefined} */ let table;
let [loads, rules] = [0, ""];

const connection = keepConnected({
  open: () => new WebSocket(location.origin.replace("http", "ws") + inMyLanguage("/dev/socket")),
  probe,
  token: () => undefined,
  receive,
  connected() {
    notice();
    if (controls.eyes.value) controls.sendEyes();
  },
  lost: () => notice(say("offline"), { stays: true }),
  blocked: () => notice(say("blocked"), { stays: true }),
});

function send(/** @type {{type?: string}} */ message) {
  const isSent = connection.send(message);
  if (isSent && message.type !== "describe") panel.setAttribute("aria-busy", "true");
  return isSent;
}

const [controls, insides] = [new Controls(send), new Insides(send)];
const [headline, cause] = [html("summary"), html("pre")];
const problem = html("details.problem", { role: "alert", hidden: true, open: true }, headline, cause);
const panel = html("aside.bench", { "aria-label": say("workbench") }, problem, controls.element, insides.element);
// The table has keys of its own, which are not for the panel's fields and buttons.
panel.addEventListener("keydown", (/** @type {Event} */ event) => event.stopPropagation());
document.body.classList.add("in-match", "workbench");
document.body.append(panel);
$("#home").setAttribute("aria-label", say("workbench"));
fill($("#tools"), button(".quiet", say("rules"), () => showRules({ rules }, [])));

function receive(/** @type {ServerMessage | WorkbenchMessage} */ message) {
  if (message.type !== "pong") panel.removeAttribute("aria-busy");
  switch (message.type) {
    case "bench":
      return show(message);
    case "test":
      return showTest(message.source);
    case "description":
      return table?.chooser.described(message);
    case "why":
      return table?.chooser.say(message.text);
    case "notice":
      return notice(message.text);
    case "refused":
      return table ? table.refuse(message.text) : notice(message.text);
  }
}

function show(/** @type {BenchMessage} */ message) {
  if (message.loads !== loads) history.replaceState(null, "", `/dev/${message.loads}`);
  if (loads && message.loads !== loads && !message.problem) notice(say("reloaded"));
  loads = message.loads;
  const [first, ...rest] = message.problem.split("\n");
  if (first !== headline.textContent) problem.open = true;
  setText(headline, first);
  setText(cause, rest.join("\n"));
  problem.hidden = !message.problem;
  insides.element.inert = !message.names;
  $("main").inert = !(message.names && message.position);
  if (!message.names) return;
  controls.show(message);
  insides.show(message);
  if (message.game) [rules, $("#title").textContent] = [message.game.rules, message.game.title];
  if (!message.position) return;
  if (!table) {
    table = new BenchTable(send, message);
    fill($("main"), table.element);
  }
  table.showInspection(message, message.position);
}

async function showTest(/** @type {string} */ source) {
  const [told, code] = [html("p", { role: "status" }), html("pre.source", { tabindex: 0 }, source)];
  dialog(say("copy_test"), told, code).classList.add("past");
  try {
    await navigator.clipboard.writeText(source);
    told.textContent = say("test_copied");
  } catch {
    getSelection()?.selectAllChildren(code);
  }
}
