// The table's menu: the seat, the players, and the host's powers.

import { causeOf } from "../api.js";
import { $, dialog, find, onSubmit, rows, show, text } from "../dom.js";
import { ruleLines } from "../game/words.js";
import { newSecret } from "../storage.js";
import { ask } from "./ask.js";
import { fetchLink, invitePanel, linkPanel, showLink } from "./invite.js";
import { drawSeats } from "./seats.js";

/** @import {State} from "../types.js" */
/** @import {TablePage} from "./table.js" */

export class Menu {
  #page;
  #name = find(HTMLInputElement, "#new-name");

  /** @param {TablePage} page */
  constructor(page) {
    this.#page = page;
    const warn = (/** @type {unknown} */ error) => page.warn(causeOf(error));
    $("#show-invite").onclick = () =>
      invitePanel(page.code).then((panel) => showLink("Invite", panel), warn);
    $("#move-seat").onclick = () => this.#offerSeat().catch(warn);
    $("#leave").onclick = async () => {
      const lobby = page.screen.state?.phase === "lobby";
      const then = lobby
        ? "You can still watch."
        : "A bot plays your cards for the rest of the match.";
      if ((await ask("Leave your seat?", then, "Leave")) !== null) this.#finish({ do: "leave" });
    };
    $("#end-match").onclick = async () => {
      const then = "The round in play counts for nothing, and nobody wins.";
      if ((await ask("End the match?", then, "End it")) !== null) this.#finish({ do: "endmatch" });
    };
    onSubmit($("#rename"), () => {
      page.send({ do: "sit", name: this.#name.value });
    });
    show($("#table-menu"), true);
  }

  /** @param {State} state */
  draw(state) {
    const { you, locked, lesson } = state;
    const seated = you !== null && !lesson;
    const hosting = seated && you === state.host;
    for (const id of ["#move-seat", "#leave", "#rename"]) show($(id), seated);
    show($("#show-invite"), !lesson);
    show($("#end-match"), hosting && state.phase !== "lobby");
    show($("#lock"), hosting);
    text($("#lock"), locked ? "Unlock the table" : "Lock the table");
    $("#lock").onclick = () => this.#page.send({ do: "lock", locked: !locked });
    if (seated && this.#name !== document.activeElement) this.#name.value = state.seats[you].name;
    drawSeats($("#menu-seats"), state, this.#page, true);
    rows($("#menu-rules"), "line", ruleLines(state), text);
  }

  async #offerSeat() {
    const ticket = newSecret();
    this.#page.send({ do: "offer", ticket });
    const hint =
      "Open this on your other device. It works once, for ten minutes, for whoever has it.";
    const panel = linkPanel(await fetchLink(this.#page.code, ticket), hint);
    showLink("Move your seat", panel);
  }

  /** @param {import("../types.js").Command} command */
  #finish(command) {
    this.#page.send(command);
    dialog("menu").close();
  }
}
