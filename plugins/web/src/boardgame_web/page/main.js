// Where the page starts: at the lobby, or at a table.

import { $ } from "./dom.js";
import { showDeadEnd, showLobby } from "./lobby.js";
import { recoverTables } from "./my-tables.js";
import { learnChoices } from "./options.js";
import { shrinkToFit } from "./shrink.js";
import { dropStrayPresses } from "./presses.js";
import { Visit } from "./visit.js";
import { inMyLanguage, learn, say } from "./words.js";

async function fetchLobby() {
  for (;;) {
    try {
      return await (await fetch(inMyLanguage("/lobby"))).json();
    } catch {
      await new Promise((again) => setTimeout(again, 2000));
    }
  }
}

dropStrayPresses();
const lobby = await fetchLobby();
learn(lobby);
learnChoices(lobby.choices);
$("#home").setAttribute("aria-label", say("new_table"));
$("#title").textContent = document.title = say("site");
const titleFitter = new ResizeObserver(() => shrinkToFit($("#title")));
for (const part of ["header", "#tools"]) titleFitter.observe($(part));
const [, code] = location.pathname.match(/^\/tables\/([^/]+)\/*$/) ?? [];
if (code) new Visit(code, lobby.games);
else if (location.pathname === "/") recoverTables().catch(() => {}).then(() => showLobby(lobby.games));
else showDeadEnd(say("no_page"));
