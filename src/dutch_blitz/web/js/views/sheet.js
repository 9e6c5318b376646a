// The score sheet between rounds, which after the last one names the winner.

import { recordPath, replayPath } from "../api.js";
import { $, attr, emblem, find, rows, settle, settled, show, text } from "../dom.js";
import { arithmetic, isolated, list, signed } from "../game/words.js";
import { sound } from "../sound.js";
import { recall, remember } from "../storage.js";
import { drawChart } from "./chart.js";
import { waitingFor } from "./lobby.js";
import { takeAnySeat } from "./seats.js";

/** @import {State} from "../types.js" */
/** @import {TablePage} from "./table.js" */

/** The table stays in view this long after Blitz. */
const SAVOUR = 1500;
/** How long the server makes the others wait for someone who is not ready. */
const DAWDLE = 45_000;
const CONFETTI = 36;

export class Sheet {
  /** The round is over, and the sheet is about to come. */ waiting = false;
  nextChange = Number.POSITIVE_INFINITY;
  #from = 0;
  #scoredAt = Number.POSITIVE_INFINITY;
  #inPlay = false;
  /** The last match that this page saw played, and the last whose result it put away. */
  #watched = 0;
  #dismissed = 0;
  #page;

  /** @param {TablePage} page */
  constructor(page) {
    this.#page = page;
    $("#to-lobby").onclick = () => this.#dismiss();
    $("#sheet-title").onkeydown = ({ key }) => {
      if (key === "Enter") $("#next").click();
    };
    $("#hurry").onclick = () => page.send({ do: "resume" });
  }

  /** Whether the sheet is to be seen now. @param {State} state @param {number} now */
  due(state, now) {
    const { phase, you, seats, match } = state;
    const resting = phase === "scores" || phase === "lobby";
    if (resting && this.#inPlay && (phase === "scores" || state.winners.length))
      this.#from = now + SAVOUR;
    this.#inPlay = phase === "playing" || phase === "countdown";
    if (phase !== "lobby") this.#watched = match;
    this.waiting = resting && now < this.#from;
    this.nextChange = this.waiting ? this.#from : Number.POSITIVE_INFINITY;
    if (phase !== "scores") this.#scoredAt = Number.POSITIVE_INFINITY;
    else this.#scoredAt = Math.min(this.#scoredAt, now);
    const hurryAt =
      you !== null && seats[you].ready ? this.#scoredAt + DAWDLE : Number.POSITIVE_INFINITY;
    show($("#hurry"), now >= hurryAt);
    if (now < hurryAt) this.nextChange = Math.min(this.nextChange, hurryAt);
    if (phase !== "lobby" || this.waiting) return phase === "scores" && !this.waiting;
    // A screen that only watches follows the players back to the lobby.
    const moved = seats.some((seat, i) => seat.taken && seat.ready && (you === null || i === you));
    if (moved) this.#dismissed = match;
    const played = you !== null && state.players.includes(seats[you].name);
    return state.last !== null && match > this.#dismissed && (played || this.#watched === match);
  }

  /** @param {State} state @param {boolean} shown */
  draw(state, shown) {
    const root = $("#sheet");
    const fresh = shown && root.hidden;
    show(root, shown);
    const { last, players, totals, winners, rounds, rules, code, match } = state;
    if (!shown || !last) return;
    const over = state.phase === "lobby";
    const own = state.you === null ? -1 : players.indexOf(state.seats[state.you].name);
    const [title, note] = headline(state, own);
    text($("#sheet-title"), title);
    text($("#sheet-note"), note);
    show(find(SVGElement, "#laurel"), winners.length);
    attr(root, "data-crowded", players.length > 5);
    const ranked = [...players.keys()].sort((a, b) => totals[b] - totals[a]);
    rows($("tbody", root), "result", ranked, (row, seat) => {
      const score = rounds[rounds.length - 1][seat];
      emblem(row, seat);
      attr(row, "data-own", seat === own);
      text($(".name", row), players[seat]);
      text($("small", row), arithmetic(last.played[seat], last.left[seat]));
      text($(".gain", row), `${score > 0 ? "+" : ""}${signed(score)}`);
      text($(".total", row), signed(totals[seat]));
    });
    drawChart(find(SVGElement, "#chart"), rounds, rules.rounds ? null : rules.target, own);
    attr($("#download"), "href", recordPath(code, match));
    attr($("#to-replay"), "href", replayPath(code, match, rounds.length));
    $("#to-replay").onclick = (event) => {
      event.preventDefault();
      this.#page.replay({ code, match, round: rounds.length, seat: own < 0 ? undefined : own });
    };
    show($("#to-lobby"), over && state.you !== null && !state.lesson);
    this.#drawAdvice(state);
    const away = state.seats.filter((seat) => seat.away && !seat.bot).map((s) => isolated(s.name));
    show($("#sheet-away"), !over && away.length && state.you !== null);
    text($("#sheet-away span"), `${list(away)} ${away.length > 1 ? "are" : "is"} away.`);
    text($("#sheet-wait"), over ? "" : waitingFor(state));
    this.#drawNext(state);
    if (!fresh) return;
    settle([$("#next")]);
    $(".paper", root).scrollTop = 0;
    $("#sheet-title").focus({ preventScroll: true });
    if (winners.length && this.#watched === match) celebrate();
  }

  /** @param {State} state */
  #drawAdvice({ close_level: level, seats, you, host, lesson }) {
    const bots = [...seats.keys()].filter((seat) => !seats[seat].taken);
    const already = bots.every((seat) => seats[seat].bot === level);
    show($("#advice"), level && you !== null && you === host && !lesson);
    if (!level) return;
    const words = `${level[0].toUpperCase()}${level.slice(1)} bots`;
    text($("#advice span"), `${words} ${already ? "are" : "would be"} a close game for you.`);
    text($("#advice button"), `Switch to ${level}`);
    show($("#advice button"), !already);
    $("#advice button").onclick = () => {
      remember("level", level);
      for (const seat of bots) this.#page.send({ do: "setlevel", seat, level });
      $("#next").focus();
    };
  }

  /** @param {State} state */
  #drawNext(state) {
    const { you, seats, phase, lesson, locked } = state;
    const page = this.#page;
    const ready = you !== null && seats[you].ready;
    const bots = seats.some((seat) => !seat.taken);
    /** @type {[unknown, string, () => void][]} */
    const choices = [
      [lesson, "Play a real game", () => location.assign("./#play")],
      [you === null && phase === "lobby", "Join the rematch", () => this.#dismiss()],
      [you === null, bots ? "Take a bot’s seat" : "", () => takeAnySeat(page, state)],
      [phase === "lobby", "Rematch", () => page.send({ do: "ready" })],
      [
        true,
        ready ? "Ready! Tap to wait" : "Next round",
        () => page.send({ do: "ready", ready: !ready }),
      ],
    ];
    const [, words, act] = choices.find(([applies]) => applies) ?? choices[0];
    const button = $("#next");
    text(button, words);
    attr(button, "data-done", ready);
    show(button, words && !(you === null && locked));
    button.onclick = () => settled(button) && act();
  }

  #dismiss() {
    this.#dismissed = this.#page.screen.state?.match ?? 0;
    this.#page.redraw();
  }
}

/** @param {State} state @param {number} own @returns {[string, string]} */
function headline({ phase, winners, players, last, rounds, totals, lesson }, own) {
  const name = (/** @type {number} */ seat) => (seat === own ? "You" : isolated(players[seat]));
  const caller = last?.left.indexOf(0) ?? -1;
  if (lesson) {
    const scoring =
      "Each of your cards in the centre gains 1. Each left in your blitz pile loses 2.";
    return ["That’s the game!", `${scoring} A real match goes on, round by round, to 75.`];
  }
  if (phase !== "lobby") {
    const title = caller < 0 ? "Everyone was stuck" : `${name(caller)} called Blitz!`;
    return [title, `Round ${rounds.length}${caller < 0 ? " is scored as it stands" : ""}`];
  }
  if (!winners.length) return ["The match was ended", `The scores after round ${rounds.length}`];
  const verb = winners.length > 1 ? "tie" : winners[0] === own ? "win" : "wins";
  const after = rounds.length === 1 ? "one round" : `${rounds.length} rounds`;
  return [
    `${list(winners.map(name))} ${verb}!`,
    `${signed(totals[winners[0]])} points after ${after}`,
  ];
}

function celebrate() {
  sound("win");
  if (recall("still")) return;
  const sky = $("#confetti");
  for (let i = 0; i < CONFETTI; i++) {
    const scrap = sky.appendChild(document.createElement("i"));
    const frames = {
      translate: ["0 -5vh", `${Math.random() * 30 - 15}vw 105vh`],
      rotate: ["0turn", `${Math.random() * 6 - 3}turn`],
    };
    scrap.style.left = `${Math.random() * 100}%`;
    const timing = { duration: 1600 + Math.random() * 1400, delay: Math.random() * 600 };
    scrap.animate(frames, { ...timing, easing: "ease-in" }).onfinish = () => scrap.remove();
  }
}
