// The home page: play now, a new table, a code, and this browser's tables.

import { causeOf, RequestError, request } from "../api.js";
import { $, attr, find, onSubmit, rows, show, text } from "../dom.js";
import { PRINTED } from "../game/rules.js";
import { isolated, list, spaced } from "../game/words.js";
import { recall, remember, visit, visits } from "../storage.js";

/** @import {Level, State} from "../types.js" */
/** @import {Source} from "./replay.js" */
/** @typedef {"now" | "lesson" | "friends"} Start */

const RECENT = 6;

/** @param {(source: Source) => void} replay @param {(code: string, start: Start) => void} open */
export function showHome(replay, open) {
  const error = $("#home-error");
  let busy = false;

  /** @param {Start} start @param {object} wanted */
  async function create(start, wanted) {
    if (busy) return;
    busy = true;
    try {
      const { code } = await request(start === "lesson" ? "page/lesson" : "api/tables", wanted);
      remember("offered", true);
      open(code, start);
    } catch (cause) {
      text(error, causeOf(cause));
      busy = false;
    }
  }

  const level = find(HTMLSelectElement, "#home-level");
  level.value = recall("level");
  level.onchange = () => remember("level", /** @type {Level} */ (level.value));
  $("#play-now").onclick = () => create("now", {});
  $("#new-table").onclick = () => create("friends", { rules: { ...PRINTED, ...recall("rules") } });
  for (const button of document.querySelectorAll(".learn")) {
    button.addEventListener("click", () => create("lesson", {}));
  }
  show($("#offer"), !recall("offered"));
  $("#no-lesson").onclick = () => {
    remember("offered", true);
    show($("#offer"), false);
    $("#play-now").focus();
  };
  onSubmit($("#join"), async () => {
    // A pasted link will do as well as its code.
    const typed = find(HTMLInputElement, "#join-code").value.replace(/.*\/t\/|[/?#].*/g, "");
    const code = typed.replace(/[^a-z0-9]/gi, "").toUpperCase() || "0";
    await request(`api/tables/${code}`).then(
      () => location.assign(`t/${code}`),
      (cause) => text(error, causeOf(cause)),
    );
  });
  const file = find(HTMLInputElement, "#record-file");
  $("#open-record").onclick = () => file.click();
  file.onchange = () => {
    if (file.files?.[0]) replay({ file: file.files[0] });
    file.value = "";
  };
  show($("#home"), true);
  drawRecent();
  Promise.all(recent().map(({ code }) => refresh(code))).then(drawRecent);
  const wish = location.hash === "#play";
  if (wish) history.replaceState(null, "", "./");
  if (wish) create("now", {});
}

function recent() {
  const sat = visits().filter(({ players }) => players);
  return sat.sort((a, b) => Number(b.unfinished) - Number(a.unfinished)).slice(0, RECENT);
}

/** A match may have ended, or an empty table expired, since this browser left. @param {string} code */
async function refresh(code) {
  const { at } = visits().find((each) => each.code === code) ?? {};
  try {
    /** @type {State} */ const { phase } = await request(`api/tables/${code}`);
    visit(code, { unfinished: phase !== "lobby", at });
  } catch (error) {
    // The secret stays: this may be another server on the same address.
    const gone = error instanceof RequestError && error.status === 404;
    if (gone) visit(code, { players: undefined, unfinished: false, at });
  }
}

function drawRecent() {
  const tables = recent();
  show($("#recent"), tables.length);
  rows($("#recent ul"), "recent", tables, (row, { code, players = [], unfinished, at }) => {
    const day = new Date(at).toLocaleDateString(undefined, { day: "numeric", month: "short" });
    attr($("a", row), "href", `t/${code}`);
    text($("b", row), spaced(code));
    text($("span", row), list(players.map(isolated)));
    text($(".tag", row), unfinished ? "Unfinished" : day);
    attr($(".tag", row), "data-on", Boolean(unfinished));
  });
}
