// The list of who sits at the table, with what this viewer may do about each seat.

import { $, attr, dialog, emblem, find, options, rows, show, text } from "../dom.js";
import { MAX_PLAYERS } from "../game/rules.js";
import { count, isolated, LEVELS } from "../game/words.js";
import { recall } from "../storage.js";
import { ask } from "./ask.js";

/** @import {Seat, State} from "../types.js" */
/** @import {TablePage} from "./table.js" */

/** @param {HTMLElement} list @param {State} state @param {TablePage} page
 * @param {boolean} inMenu Handing over is rare, so only the menu offers it. */
export function drawSeats(list, state, page, inMenu) {
  const hosting = state.you !== null && state.you === state.host && !state.lesson;
  const lobby = state.phase === "lobby";
  const full = state.seats.length >= MAX_PLAYERS;
  rows(list, "seat", state.seats, (row, seat, index) => {
    const about = { seat: index, who: seat.name };
    const own = index === state.you;
    const tuning = hosting && !seat.taken;
    emblem(row, index);
    text($(".name", row), seat.name);
    const facts = [
      own && "you",
      index === state.host && "host",
      seat.bot && (seat.taken ? "held by a bot" : tuning ? "bot" : `${seat.bot} bot`),
      seat.blitz !== 10 && count(seat.blitz, "blitz card"),
      seat.wins > 0 && count(seat.wins, "win"),
    ];
    text($("small", row), facts.filter(Boolean).join(" · "));
    const tag = $(".tag", row);
    text(tag, seat.away ? "Away" : seat.ready ? "Ready" : "Not ready");
    attr(tag, "data-on", seat.ready && !seat.away);
    show(tag, seat.taken && (seat.away || (lobby && !inMenu)));

    const level = find(HTMLSelectElement, "select", row);
    if (!level.length)
      options(
        level,
        LEVELS.map((each) => [each, each]),
      );
    if (seat.bot && level.value !== seat.bot) level.value = seat.bot;
    attr(level, "aria-label", `Level of ${seat.name}`);
    show(level, tuning);
    level.onchange = () => page.send({ do: "setlevel", ...about, level: level.value });

    /** @type {(selector: string, label: string, shown: boolean, act: () => void) => void} */
    const offer = (selector, label, shown, act) => {
      const button = $(selector, row);
      attr(button, "aria-label", `${label}: ${seat.name}`);
      show(button, shown);
      button.onclick = act;
    };
    const free = state.you === null && !seat.taken && !state.locked && (!lobby || full);
    offer(".take", "Take seat", free, () => takeSeat(page, seat, index));
    const present = seat.taken && !seat.away && !own;
    offer(".crown", "Make host", hosting && inMenu && present, () =>
      page.send({ do: "handover", ...about }),
    );
    offer(".remove", "Remove", hosting && !own && (lobby || seat.taken), async () => {
      const then = lobby ? "They can still watch." : "A bot plays their cards from now on.";
      const title = `Remove ${isolated(seat.name)}?`;
      if (seat.taken && (await ask(title, then, "Remove")) === null) return;
      page.send({ do: "remove", ...about });
    });
  });
}

/** @param {TablePage} page @param {State} state */
export function takeAnySeat(page, { seats }) {
  const index = seats.findIndex((seat) => !seat.taken);
  if (index >= 0) takeSeat(page, seats[index], index);
}

/** @param {TablePage} page @param {Seat} seat @param {number} index */
async function takeSeat(page, seat, index) {
  const words = "Between rounds, you take over the bot’s seat and its score.";
  const name = await ask(
    `Take ${isolated(seat.name)}’s seat`,
    words,
    "Take the seat",
    recall("name"),
  );
  if (!name) return;
  const phase = page.screen.state?.phase;
  const wanted = { seat: index, who: seat.name, name };
  if (phase === "lobby" || phase === "scores") page.send({ do: "sit", ...wanted });
  else page.wantedSeat = wanted;
  dialog("menu").close();
  page.redraw();
}
