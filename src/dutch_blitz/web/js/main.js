// Starts the page at whatever its address names.

import { setUpSigns } from "./board/signs.js";
import { moveTo, openDialog, setUpDialogs } from "./dialogs.js";
import { $, find, options } from "./dom.js";
import { LEVELS } from "./game/words.js";
import { listenForTaps } from "./sound.js";
import { showHome } from "./views/home.js";
import { setUpPreferences } from "./views/preferences.js";
import { setUpRulesPage } from "./views/rules-page.js";
import { TablePage } from "./views/table.js";

// The base is relative to the address, which changes when a table opens: so fix it now.
find(HTMLBaseElement, "base").href = document.baseURI;
const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
const [first, typedCode, third] = path.split("/");

/** @param {import("./views/replay.js").Source} source @param {() => void} [closed] */
async function replay(source, closed) {
  (await import("./views/replay.js")).openReplay(source, closed);
}

for (const select of document.querySelectorAll("select.levels")) {
  options(
    /** @type {HTMLSelectElement} */ (select),
    LEVELS.map((level) => [level, level]),
  );
}
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  replay({ file });
});
setUpDialogs();
listenForTaps();
setUpSigns();
setUpPreferences();
setUpRulesPage();

const code = (typedCode ?? "").replace(/%20|[^a-z0-9]/gi, "").toUpperCase();
if (first === "t" && third !== "replay") {
  new TablePage(code, null, replay);
} else {
  showHome(replay, (made, start) => {
    moveTo(`t/${made}`, true);
    $("#home").hidden = true;
    new TablePage(made, start, replay);
  });
  if (first === "rules") openDialog("rules");
  if (first === "t") {
    const query = new URLSearchParams(location.search);
    const [match, round] = ["match", "round"].map((name) => Number(query.get(name)) || 1);
    replay({ code, match, round }, () => moveTo("./", false));
  }
}
