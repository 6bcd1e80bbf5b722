// Where the page starts: at the lobby, or at a table.

import { $ } from "./dom.js";
import { showLobby } from "./lobby.js";
import { visitTable } from "./visit.js";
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

const lobby = await fetchLobby();
learn(lobby);
$("#home").setAttribute("aria-label", say("new_table"));
$("#title").textContent = document.title = say("site");
const [, code] = location.pathname.match(/^\/tables\/([^/]+)/) ?? [];
if (code) visitTable(code, lobby.games);
else showLobby(lobby.games);
