// The round in play: joins the player's hands to the board.

import { Board } from "../board/board.js";
import { keyOf } from "../board/cards.js";
import { Input } from "../board/input.js";
import { $, attr, show, text } from "../dom.js";
import { Hands, playable } from "../game/hands.js";
import { allows, lessonStep } from "../game/lesson.js";
import * as rules from "../game/rules.js";
import { pileLabel, rivalLabel } from "../game/words.js";
import { recall } from "../storage.js";
import { Moments, say } from "./moments.js";
import { takeAnySeat } from "./seats.js";

/** @import {Action, Seat, State} from "../types.js" */
/** @import {TablePage} from "./table.js" */

export class Play {
  #page;
  #covered = true;

  /** @param {TablePage} page */
  constructor(page) {
    this.#page = page;
    this.board = new Board($("#board"), true);
    this.moments = new Moments(page, this.board);
    this.hands = new Hands({
      look: () => this.#look(),
      act: (action) => this.#act(action),
      refuse: (why, pile) => this.moments.refused(why, this.board.topKey(pile)),
    });
    this.input = new Input(this.board, {
      active: () => !this.#covered && !document.querySelector("dialog[open]"),
      canMove: () => page.canMove(performance.now()),
      tap: (pile) => this.#tap(pile),
      drop: (from, to) => this.hands.drop(from, to, performance.now()),
      key: (code) => this.#key(code),
      redraw: () => page.redraw(),
    });
    this.board.action.onclick = () => {
      const { state } = page.screen;
      if (state?.lesson) location.assign("./");
      else if (state?.you === null) takeAnySeat(page, state);
      else this.#key("ArrowDown");
    };
  }

  /** Returns when it next needs drawing. @param {State} state @param {boolean} covered @param {number} now */
  draw(state, covered, now) {
    const { board, hands } = this;
    const { screen } = this.#page;
    const { you } = state;
    const uncovered = this.#covered && !covered;
    this.#covered = covered;
    attr(board.root, "inert", covered);
    hands.tick(now);
    const position = screen.shown(now);
    const step = state.lesson && position && you !== null ? lessonStep(position) : null;
    const seen = recall("hints") && !state.lesson ? this.#look() : null;
    /** @type {Map<string, string>} */ const marks = new Map();
    for (const { seat, card, why } of state.call?.lifts ?? []) {
      if (why) marks.set(keyOf(seat, card), "wrong");
    }
    for (const { card } of hands.held) marks.set(keyOf(you ?? 0, card), "held");
    if (hands.chosen) marks.set(keyOf(you ?? 0, hands.chosen.card), "chosen");
    // In the lobby the seats may no longer be those of the last round.
    if (state.players.length && !(covered && state.phase === "lobby")) {
      const seats = state.players.map((name, seat) => ({
        name,
        total: state.totals[seat],
        note: noteOn(state.seats[seat]),
      }));
      const pointed = step ? step.point(hands.chosen?.from) : seen ? playable(seen) : [];
      const rule = { ...state.rules, posts: position?.seats[0].posts.length ?? state.rules.posts };
      const own = you !== null && you < seats.length ? you : null;
      board.draw({
        position,
        rules: rule,
        you: own,
        seats,
        marks,
        pointed,
        teaching: state.lesson,
      });
    }
    this.input.check();
    if (uncovered) board.root.focus({ preventScroll: true });
    attr(board.root, "data-phase", screen.phase(now));
    attr(board.root, "data-braked", now < hands.brakeUntil && !state.lesson);
    attr(board.root, "data-frozen", now < screen.frozenUntil);
    this.#drawAction(state);
    const later = [hands.brakeUntil, screen.frozenUntil].filter((time) => time > now);
    return Math.min(this.moments.draw(state, step?.text ?? "", now), ...later);
  }

  /** The one button beside the notices. @param {State} state */
  #drawAction({ you, seats, lesson, locked }) {
    const { action } = this.board;
    const offer = !locked && seats.some((seat) => !seat.taken) ? "Take a bot’s seat" : "";
    const watching = this.#page.wantedSeat === null ? offer : "You join next round";
    text(action, lesson ? "Skip" : you === null ? watching : "I’m stuck");
    attr(action, "aria-pressed", you !== null && !lesson && String(seats[you].stuck));
    attr(action, "data-key", you !== null && !lesson && "↓");
    show(action, action.textContent);
  }

  #look() {
    const { screen } = this.#page;
    const [state, position] = [screen.state, screen.position()];
    if (!state || !position || state.you === null) return null;
    return this.#page.canMove(performance.now())
      ? { position, rules: state.rules, you: state.you }
      : null;
  }

  /** @param {Action} action */
  #act(action) {
    const seen = this.#look();
    if (!seen) return;
    if (this.#page.screen.state?.lesson && !allows(seen.position, action)) {
      this.moments.refused("", action.do === "play" ? keyOf(seen.you, action.card) : null);
      return;
    }
    this.#page.move(action);
    this.moments.acted(action, seen.you);
  }

  /** @param {string} pile */
  #tap(pile) {
    const { state } = this.#page.screen;
    const now = performance.now();
    const position = state?.lesson && this.#page.screen.position();
    if (position && !lessonStep(position)?.point(this.hands.chosen?.from).includes(pile)) {
      this.moments.refused("", this.board.topKey(pile));
    } else if (pile === "flip") this.hands.flip();
    else if (pile !== "call") this.hands.tap(pile, now);
    else if (state?.rules.referee === "players" && state.you !== null) {
      this.#page.send({ do: "dutch", follows: state.follows });
    }
    this.#page.redraw();
  }

  /** @param {string} code */
  #key(code) {
    const { screen } = this.#page;
    const [state, position] = [screen.state, screen.position()];
    if (!state || !position) return false;
    const { you, players, follows } = state;
    if (code === "ArrowUp") {
      const open = position.dutch.map(rules.top).filter((card) => card && rules.number(card) < 10);
      const cards = /** @type {string[]} */ (open).sort().map(rules.spoken);
      say(cards.length ? `Centre: ${cards.join(", ")}` : "The centre is empty.");
    } else if (code === "ArrowLeft") {
      const rivals = players.map((name, seat) => seat !== you && rivalLabel(position, seat, name));
      say(rivals.filter(Boolean).join(". "));
    } else if (you === null) {
      return false;
    } else if (code === "ArrowRight") {
      const own = this.board.keys().filter(([, pile]) => typeof pile === "string");
      const labels = own.map(
        ([key, pile]) => `${pileLabel(position, you, `${pile}`)}, key ${key.legend}`,
      );
      say(labels.join(". "));
    } else if (code === "ArrowDown" && !state.lesson) {
      this.#page.send({ do: "stuck", follows });
    } else if (code === "Escape") {
      if (this.hands.chosen) this.hands.chosen = null;
      else this.#page.send({ do: "pause" });
      this.#page.redraw();
    } else {
      return false;
    }
    return true;
  }
}

/** @param {Seat | undefined} seat */
function noteOn(seat) {
  if (seat?.away) return seat.bot ? "bot" : "away";
  return seat?.stuck ? "stuck" : seat?.slow ? "slow" : "";
}
