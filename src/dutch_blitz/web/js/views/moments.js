// The moments of a round: what each says, how it moves and how it sounds.

import { keyOf } from "../board/cards.js";
import { $, attr, text } from "../dom.js";
import * as rules from "../game/rules.js";
import { isolated } from "../game/words.js";
import { sound } from "../sound.js";
import { recall } from "../storage.js";

/** @import {Board} from "../board/board.js" */
/** @import {Action, News, State} from "../types.js" */
/** @import {TablePage} from "./table.js" */

const NOTICE = 3000;
const GO = 600;
/** Words come a few frames after their move, whose own frame has enough to do. */
const SAY_AFTER = 80;
/** A break in the connection shorter than this is not worth a word. */
const HICCUP = 600;
const NEVER = Number.POSITIVE_INFINITY;

/** For a screen reader alone. The same words twice are still said twice. @param {string} words */
export function say(words) {
  const voice = $("#voice");
  setTimeout(() => text(voice, voice.textContent === words ? `${words}\u00a0` : words), SAY_AFTER);
}

export class Moments {
  #notice = { words: "", tone: "", until: 0 };
  /** The countdown's number, 0 for "Go", or null. @type {number | null} */ #count = null;
  #goUntil = 0;
  #page;
  #board;

  /** @param {TablePage} page @param {Board} board */
  constructor(page, board) {
    this.#page = page;
    this.#board = board;
  }

  /** The player's own move, as it is made. @param {Action} action @param {number} you */
  acted(action, you) {
    const position = this.#page.screen.position();
    if (!position) return;
    const from = action.do === "play" ? action.from : "wood";
    const shown = rules.top(rules.pile(position, you, from));
    if (action.do !== "play") {
      sound("flip");
      say(shown ? rules.spoken(shown) : "Turned over");
      return;
    }
    if (rules.isPost(action.to)) sound("build");
    else sound("land", [0, 2, 4, 5, 7, 9, 11, 12, 14, 16][rules.number(action.card) - 1]);
    say(`Played. ${shown ? `Now ${rules.spoken(shown)}` : "Empty"}`);
    const pile = action.to === "new" ? position.dutch.length - 1 : rules.dutchIndex(action.to);
    // After the next draw, which gives a new pile its spot.
    if (rules.isCentre(action.to)) requestAnimationFrame(() => this.#board.ripple(pile));
  }

  /** @param {string} why @param {string | null} key The card that was refused. */
  refused(why, key) {
    sound("refused");
    if (key) this.#board.cards.shake(key);
    if (why) this.#tell(why, "bad");
  }

  /** @param {News} news @param {State | null} before @param {Action | null} refused @param {number} now */
  hear(news, before, refused, now) {
    const { state } = this.#page.screen;
    if (!state) return;
    const name = (/** @type {number} */ seat) => isolated(state.players[seat]);
    if (news.do === "played" && news.seat !== state.you) {
      const left = this.#page.screen.position()?.seats[news.seat].blitz.length;
      if (news.from === "blitz" && left === 2) {
        sound("danger");
        this.#pop(this.#board.notice);
        this.#tell(`${name(news.seat)} has two cards left!`, "");
      } else if (rules.isCentre(news.to)) sound("rival");
    } else if (news.do === "refused" && news.winner !== undefined) {
      sound("lost");
      const margin = news.by ? `, by ${news.by} ms` : ", by a hair";
      this.#tell(`${name(news.winner)} got there first${margin}.`, "bad");
      if (refused?.do === "play") this.#board.cards.shake(keyOf(state.you ?? 0, refused.card));
    } else if (news.do === "refused" && refused) {
      this.refused(news.why, null);
    } else if (news.do === "shifted") {
      sound("shift");
      this.#tell("Every hand has shifted by one card. Flip again!", "");
    } else if (news.do === "miscalled") {
      const own = news.seat === state.you;
      const who = own ? "You wait" : `${name(news.seat)} called “Dutch!” and waits`;
      sound(own ? "refused" : "rival");
      this.#tell(`Nothing is wrong. ${who} two seconds.`, own ? "bad" : "", now + news.frozen);
    } else if (news.do === "state" && before) {
      this.#changed(news, before);
    }
  }

  /** Returns when it next needs drawing. @param {State} state @param {string} lesson @param {number} now */
  draw(state, lesson, now) {
    const { screen, connection } = this.#page;
    const left = (screen.endsAt ?? 0) - now;
    const counting = screen.phase(now) === "countdown";
    if (this.#count && screen.phase(now) === "playing") this.#goUntil = now + GO;
    const count = counting ? Math.ceil(left / 1000) : now < this.#goUntil ? 0 : null;
    // Once play is on, not even "Go!" may cover a pile.
    const clear = !screen.position()?.dutch.length;
    if (count !== this.#count) {
      this.#count = count;
      if (count !== null) sound(count ? "count" : "go");
      if (count === 0 && clear) say("Go!");
    }
    const counted = count === null ? "" : String(count || "Go!");
    const over = state.phase === "scores" || state.phase === "lobby";
    const blitz = state.last?.left.includes(0) ? "Blitz!" : "Round over";
    this.#banner(over && this.#page.sheet.waiting ? blitz : count || clear ? counted : "");

    const since = connection.trouble?.since ?? NEVER;
    /** @type {[string | false, string][]} */
    const notices = [
      [now > since + HICCUP && "Reconnecting…", "bad"],
      [!clear && !count && counted, "count"],
      [this.#call(state), "call"],
      [now < this.#notice.until && !lesson && this.#notice.words, this.#notice.tone],
      [this.#lastCall(state), "call"],
      [this.#stall(state), "stall"],
      [!counting && lesson, "lesson"],
    ];
    const [words, tone] = notices.find(([each]) => each) ?? ["", ""];
    text(this.#board.notice, words || "");
    attr(this.#board.notice, "data-tone", tone);
    const ticking = state.call ? now + 100 : counting ? now + (left % 1000) : NEVER;
    const times = [this.#notice.until, this.#goUntil, since + HICCUP];
    return Math.min(ticking, ...times.filter((time) => time > now));
  }

  /** @param {State} state @param {State} before */
  #changed(state, before) {
    const playing = before.phase === "playing";
    if (state.call && !before.call) {
      sound("dutch");
      this.#notice.until = 0;
      this.#pop(this.#board.notice);
    } else if (playing && ["closing", "scores", "lobby"].includes(state.phase)) {
      const blitz = state.position && rules.isOver(state.position);
      sound(blitz ? "blitz" : "shift");
      this.#notice.until = 0;
      this.#pop(this.#board.notice);
    }
    if (state.phase === "lobby" || state.match !== before.match) return;
    state.seats.forEach(({ name, away, bot, slow }, seat) => {
      const was = before.seats[seat];
      if (seat === state.you && slow && !was.slow) {
        this.#tell("Your connection is slow. You may lose some close races.", "bad");
      } else if (away && bot && !was.bot) {
        this.#tell(`A bot holds the seat until ${isolated(name)} is back.`, "");
      } else if (away !== was.away && seat !== state.you && state.seats[seat].taken) {
        this.#tell(`${isolated(name)} ${away ? "has dropped out" : "is back"}.`, "");
      }
    });
  }

  /** @param {State} state */
  #call({ call, players, you }) {
    if (!call) return "";
    // The one that is now nearest the top of its pile, or else the last to have gone home.
    const wrong = call.lifts.filter(({ why }) => why);
    const position = this.#page.screen.shown(performance.now());
    const out = wrong.find(
      ({ seat, card, from }) => position && rules.pile(position, seat, from).includes(card),
    );
    const { seat, card, why } = out ?? wrong[wrong.length - 1];
    const whose = seat === you ? "Your" : `${isolated(players[seat])}’s`;
    const caller = call.seat === you ? "You" : isolated(players[call.seat]);
    return `${caller} called “Dutch!” ${whose} ${rules.spoken(card)} is wrong. ${why}`;
  }

  /** @param {State} state */
  #lastCall({ phase, position, players, you }) {
    const seat = position?.seats.findIndex((piles) => !piles.blitz.length) ?? -1;
    if (phase !== "closing" || seat < 0) return "";
    const who = seat === you ? "You" : isolated(players[seat]);
    return `Blitz! ${who} finished. Any wrong card? Call “Dutch!” now.`;
  }

  /** @param {State} state */
  #stall({ shift_in, shifts, seats, you }) {
    if (shift_in !== null) {
      return shifts < 3
        ? "All stuck. Hands are about to shift…"
        : "Still stuck. The round is about to end…";
    }
    const stuck = seats.findIndex((seat) => seat.stuck);
    if (stuck < 0 || you === null) return "";
    if (seats[you].stuck) return "Hands shift when everyone is stuck.";
    return `${isolated(seats[stuck].name)} is stuck. Are you?`;
  }

  /** @param {string} words @param {string} tone @param {number} until */
  #tell(words, tone, until = performance.now() + NOTICE) {
    this.#notice = { words, tone, until };
    this.#page.redraw();
  }

  /** @param {string} words */
  #banner(words) {
    const { banner } = this.#board;
    if (banner.textContent === words) return;
    text($("span", banner), words);
    attr(banner, "data-count", words.length === 1);
    attr(banner, "data-words", words.length > 3);
    if (words) this.#pop(banner);
  }

  /** @param {HTMLElement} element */
  #pop(element) {
    if (recall("still")) return;
    const frames = { scale: [0.6, 1.08, 1], opacity: [0, 1, 1] };
    element.animate(frames, { duration: 260, easing: "ease-out" });
  }
}
