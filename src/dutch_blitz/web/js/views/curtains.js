// What covers the table when play can't go on: a pause, a missing player, a lost connection.

import { CLOSE } from "../connection.js";
import { $, settle, settled, show, text } from "../dom.js";
import { STALE_AFTER } from "../game/screen.js";
import { isolated, list } from "../game/words.js";

/** @import {Trouble} from "../connection.js" */
/** @import {TablePage} from "./table.js" */

const NEVER = Number.POSITIVE_INFINITY;
const RELOADED = "dutch-blitz.reloaded";

export class Curtains {
  #page;
  #stopped = $("#stopped");
  #trouble = $("#trouble");

  /** @param {TablePage} page */
  constructor(page) {
    this.#page = page;
    $("#resume").onclick = () => settled($("#resume")) && page.send({ do: "resume" });
    $("#retry").onclick = () => page.connection.connect();
  }

  /** Returns when it next needs drawing. @param {number} now */
  draw(now) {
    return Math.min(this.#drawTrouble(now), this.#drawStopped(now));
  }

  /** @param {number} now */
  #drawTrouble(now) {
    const { trouble } = this.#page.connection;
    const atOnce = trouble?.final || trouble?.code === CLOSE.storeDown;
    const from = trouble ? trouble.since + (atOnce ? 0 : STALE_AFTER) : NEVER;
    show(this.#trouble, now >= from);
    if (!trouble || now < from) return from;
    if (trouble.code === CLOSE.outdated) reloadOnce();
    const [title, words, button] = explain(trouble);
    text($("h2", this.#trouble), title);
    text($("p", this.#trouble), words);
    text($("#retry"), button);
    show($("#retry"), button);
    return NEVER;
  }

  /** @param {number} now */
  #drawStopped(now) {
    const { state, endsAt } = this.#page.screen;
    const stopped = state?.phase === "paused" || state?.phase === "waiting";
    const fresh = stopped && this.#stopped.hidden && this.#trouble.hidden;
    if (!stopped && !this.#stopped.hidden) $("#board").focus({ preventScroll: true });
    show(this.#stopped, stopped && this.#trouble.hidden);
    if (!state || !stopped) return NEVER;
    const missing = state.seats.filter((seat) => seat.away && !seat.bot);
    const names = list(missing.map((seat) => isolated(seat.name)));
    const seconds = endsAt === null ? null : Math.max(0, Math.ceil((endsAt - now) / 1000));
    const then = seconds === null ? "" : ` Play goes on in ${seconds} s.`;
    const paused = state.phase === "paused";
    const by = `${isolated(state.paused_by ?? "")} paused the game.`;
    text($("#stopped-title"), paused ? "Paused" : `Waiting for ${names || "the players"}`);
    text(
      $("#stopped-text"),
      paused ? `${by} The cards are hidden.` : `The connection dropped.${then}`,
    );
    show($(".row", this.#stopped), state.you !== null);
    show($(".stand-in", this.#stopped), missing.length);
    if (fresh) {
      settle(this.#stopped.querySelectorAll("button"));
      $("#stopped-title").focus();
    }
    return seconds ? now + 250 : NEVER;
  }
}

/** A title, the cause, and the button's words if trying again needs asking for.
 * @param {Trouble} trouble @returns {[string, string, string]} */
function explain({ code, reason, final }) {
  switch (code) {
    case CLOSE.blocked:
      return [
        "The game can’t connect",
        "The server answers, but WebSockets don’t get through. A proxy or a firewall in between " +
          "must pass them on, with the Upgrade and Host headers.",
        "",
      ];
    case CLOSE.replaced:
      return ["Your seat has moved", reason, "Play here"];
    case CLOSE.noTable:
      return ["No such table", `${reason} Check it, or ask for a new invite.`, ""];
    case CLOSE.outdated:
      return ["The game has been updated", "Reload this page to go on. Your seat is kept.", ""];
    case CLOSE.storeDown:
      return ["Play is paused", reason, ""];
    default:
      return final
        ? ["Can’t join this table", reason, "Try again"]
        : ["Reconnecting…", `${reason} Your seat and your cards are safe.`, ""];
  }
}

/** At most once in a while: a cache that keeps serving the old page must not cause a loop. */
function reloadOnce() {
  if (Date.now() - (history.state?.[RELOADED] ?? 0) < 30_000) return;
  history.replaceState({ [RELOADED]: Date.now() }, "");
  location.reload();
}
