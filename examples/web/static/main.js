// The page is the lobby, or a table if its address ends in a link's token.

import { showLobby } from "./lobby.js";
import { byId, reasonOf } from "./page.js";
import { showTable } from "./table.js";

addEventListener("hashchange", () => location.reload());

const token = location.hash.slice(1);
try {
  await (token ? showTable(token) : showLobby());
} catch (error) {
  byId("trouble").textContent = reasonOf(error);
}
