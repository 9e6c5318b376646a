// The lobby: who is here, the invite, the rules, and the table's past matches.

import { recordPath, replayPath } from "../api.js";
import { $, attr, find, onSubmit, rows, show, text } from "../dom.js";
import { lengthInWords } from "../game/length.js";
import { MAX_PLAYERS } from "../game/rules.js";
import { count, isolated, list, ruleLines, signed } from "../game/words.js";
import { recall } from "../storage.js";
import { HouseRules } from "./house-rules.js";
import { invitePanel } from "./invite.js";
import { drawSeats } from "./seats.js";

/** @import {State} from "../types.js" */
/** @import {TablePage} from "./table.js" */

/** Whom the next round waits for. @param {State} state */
export function waitingFor({ seats, you, host, phase }) {
  if (seats.filter((seat) => seat.bot || !seat.away).length < 2) {
    const more = phase === "lobby" && you !== null && you === host;
    return more ? "Invite a friend or add a bot." : "Waiting for a second player.";
  }
  const names = seats
    .filter((seat, i) => !seat.ready && i !== you)
    .map(({ name }) => isolated(name));
  return names.length ? `Waiting for ${list(names)}.` : "";
}

export class Lobby {
  #page;
  #rules;
  #invited = false;

  /** @param {TablePage} page */
  constructor(page) {
    this.#page = page;
    this.#rules = new HouseRules(page);
    const name = find(HTMLInputElement, "#sit-name");
    name.value = recall("name");
    onSubmit($("#sit"), () => {
      page.send({ do: "sit", name: name.value });
    });
    // On a phone the rules are below the fold.
    $("#to-rules").onclick = () =>
      $("#edit-rules").hidden ? $(".house").scrollIntoView() : $("#edit-rules").click();
    const level = find(HTMLSelectElement, "#bot-level");
    level.value = recall("level");
    onSubmit($("#add-bot"), () => page.send({ do: "addbot", level: level.value }));
  }

  /** @param {State} state @param {boolean} shown */
  draw(state, shown) {
    const page = this.#page;
    const fresh = shown && $("#lobby").hidden;
    show($("#lobby"), shown);
    if (!shown) return;
    this.#invite();
    const { you, seats } = state;
    const hosting = you !== null && you === state.host;
    const full = seats.length >= MAX_PLAYERS;
    const closed = state.locked ? "The host has locked this table." : full && "The table is full.";
    const satDown = you !== null && !$("#sit").hidden;
    show($("#sit"), you === null && !closed);
    const room = closed || `There is room for ${MAX_PLAYERS - seats.length} more.`;
    const watch = closed
      ? " You can watch."
      : " A screen that takes no seat shows the game to all.";
    text($("#lobby-note"), room + (you === null ? watch : ""));
    drawSeats($("#seats"), state, page, false);
    show($("#add-bot"), hosting && !full);
    const [ending, ...house] = ruleLines(state);
    const named = house.length ? count(house.length, "house rule") : ending.replace(/\.$/, "");
    rows($("#rule-lines"), "line", [ending, ...house], text);
    text($("#to-rules"), hosting ? `${named}. Change` : named);
    text($("#length"), lengthInWords(state.rules));
    show($("#edit-rules"), hosting);
    this.#rules.draw(state, hosting);
    this.#drawHistory(state);

    const ready = you !== null && seats[you].ready;
    const button = $("#ready");
    text($("#lobby-wait"), waitingFor(state));
    text(button, ready ? "Ready! Tap to wait" : "I’m ready");
    attr(button, "data-done", ready);
    show(button, you !== null);
    button.onclick = () => page.send({ do: "ready", ready: !ready });
    if (you === null && fresh && !closed) $("#sit-name").focus({ preventScroll: true });
    if (you !== null && (fresh || satDown)) button.focus({ preventScroll: true });
  }

  async #invite() {
    if (this.#invited) return;
    this.#invited = true;
    try {
      $("#lobby-invite").append(await invitePanel(this.#page.code));
    } catch {
      this.#invited = false; // The next state asks again.
    }
  }

  /** @param {State} state */
  #drawHistory({ history, earlier, code, you, seats }) {
    show($("#history"), history.length);
    rows($("#history ol"), "match", history, (row, { players, totals, winners }, index) => {
      const names = list(winners.map((seat) => isolated(players[seat])));
      const result = `${names} ${winners.length > 1 ? "tied" : "won"} with ${signed(Math.max(...totals))}`;
      const match = earlier + index + 1;
      text($("span", row), `${match}. ${winners.length ? result : "Ended early"}`);
      // One that was ended before any round was scored has nothing to show.
      show($(".links", row), winners.length || totals.some(Boolean));
      attr($(".save", row), "href", recordPath(code, match));
      attr($(".save", row), "aria-label", `Record of match ${match}`);
      attr($(".watch", row), "href", replayPath(code, match, 1));
      attr($(".watch", row), "aria-label", `Replay of match ${match}`);
      $(".watch", row).onclick = (event) => {
        event.preventDefault();
        const seat = Math.max(0, players.indexOf(seats[you ?? -1]?.name));
        this.#page.replay({ code, match, round: 1, seat });
      };
    });
  }
}
