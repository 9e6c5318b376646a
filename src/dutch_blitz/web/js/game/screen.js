// What this browser knows of the table: the confirmed position, with its own pending moves on top.

import * as rules from "./rules.js";

/** @import {Action, Flipped, News, Played, Position, Recycled, State} from "../types.js" */
/** @typedef {Action & {id: number, follows: number}} Sent */

/** A move made longer ago than this is not sent again after a reconnect. */
export const STALE_AFTER = 3000;
/** While a call is on show: the time for each card to go home, and the rest after the last. */
const LIFT = 450;
const AFTER_LIFTS = 300;
const MAX_LIFT_STEPS = 8;

export class Screen {
  /** @type {State | null} */ state = null;
  /** @type {{move: Sent, at: number}[]} */ pending = [];
  /** When the phase ends by itself. @type {number | null} */ endsAt = null;
  /** @type {number | null} */ shiftAt = null;
  frozenUntil = 0;
  /** @type {Position | null} */ #confirmed = null;
  /** @type {Position | null} */ #predicted = null;
  #id = 0;

  /** @param {News} news @param {number} now */
  hear(news, now) {
    if (news.do === "ping") return;
    this.#predicted = null;
    if (news.do === "state") {
      news.rules = { ...rules.PRINTED, ...news.rules };
      this.state = news;
      const before = this.#confirmed;
      this.#confirmed = news.position && rules.copy(news.position);
      if (news.call && before && this.#confirmed) keepSeen(this.#confirmed, before);
      this.#id = Math.max(this.#id, news.ack);
      this.endsAt = news.ends_in === null ? null : now + news.ends_in;
      this.shiftAt = news.shift_in === null ? null : now + news.shift_in;
      const live = this.phase(now) === "playing";
      this.pending = this.pending.filter(({ move }) => live && move.follows === news.follows);
    } else if (news.do === "refused") {
      this.pending = this.pending.filter(({ move }) => move.id !== news.id);
    } else if (news.do === "miscalled") {
      if (news.seat === this.state?.you) this.frozenUntil = now + news.frozen;
    } else if (news.do === "played" || news.do === "flipped" || news.do === "recycled") {
      this.#confirm(news);
    }
  }

  /** "Go" comes by this browser's clock, so that it is the same moment on every screen.
   * @param {number} now */
  phase(now) {
    const counted = this.state?.phase === "countdown" && now >= (this.endsAt ?? 0);
    return counted ? "playing" : (this.state?.phase ?? "lobby");
  }

  /** @param {number} now */
  canMove(now) {
    const position = this.position();
    if (this.phase(now) !== "playing" || now < this.frozenUntil) return false;
    return position !== null && this.state?.you !== null && !rules.isOver(position);
  }

  /** Make a move, to be drawn at once. @param {Action} action @param {number} now @returns {Sent} */
  make(action, now) {
    const move = { ...action, id: ++this.#id, follows: this.state?.follows ?? 0 };
    this.pending.push({ move, at: now });
    this.#predicted = null;
    return move;
  }

  /** After a reconnect's first state: the moves to send again. @param {number} now */
  unanswered(now) {
    const lost = this.pending.filter(({ move }) => move.id > (this.state?.ack ?? 0));
    // Later moves were made on top of the first, so they go or stay with it.
    this.pending = lost.length && now - lost[0].at > STALE_AFTER ? [] : lost;
    this.#predicted = null;
    return this.pending.map(({ move }) => move);
  }

  position() {
    if (!this.#confirmed || !this.pending.length) return this.#confirmed;
    if (!this.#predicted) {
      this.#predicted = rules.copy(this.#confirmed);
      for (const { move } of this.pending) this.#predict(this.#predicted, move);
    }
    return this.#predicted;
  }

  /** What to draw: during a call, the cards that have yet to go home are still out.
   * @param {number} now */
  shown(now) {
    const position = this.position();
    const lifts = this.state?.call?.lifts;
    if (!position || !lifts) return position;
    const steps = Math.ceil(((this.endsAt ?? 0) - now - AFTER_LIFTS) / LIFT);
    const out = Math.ceil(steps * Math.max(1, lifts.length / MAX_LIFT_STEPS));
    const before = rules.copy(position);
    for (const { seat, card, from, to } of out > 0 ? lifts.slice(-out).reverse() : []) {
      const home = rules.pile(before, seat, to);
      home[home.length - 1] = card;
      rules.carry(before, seat, { card, from: to, to: from });
    }
    return before;
  }

  /** @param {Played | Flipped | Recycled} news */
  #confirm(news) {
    if (!this.#confirmed || !this.state) return;
    const piles = this.#confirmed.seats[news.seat];
    if (news.do === "played") {
      rules.carry(this.#confirmed, news.seat, news);
      const source = rules.pile(this.#confirmed, news.seat, news.from);
      if (news.top) source[source.length - 1] = news.top;
    } else if (news.do === "flipped") {
      rules.flip(piles, this.state.rules.flip);
      piles.wood[piles.wood.length - 1] = news.top;
    } else {
      rules.recycle(piles);
    }
    if (news.seat === this.state.you) {
      this.pending = this.pending.filter(({ move }) => move.id > news.id);
    }
  }

  /** Do what the server will, as far as can be told. @param {Position} position @param {Sent} move */
  #predict(position, move) {
    const { you, rules: chosen } = /** @type {State} */ (this.state);
    if (you === null || rules.isOver(position)) return;
    if (move.do === "flip") return rules.flip(position.seats[you], chosen.flip);
    if (move.do === "recycle") return rules.recycle(position.seats[you]);
    const source = rules.pile(position, you, move.from);
    const run = chosen.runs && rules.isPost(move.from) && rules.isPost(move.to);
    if (run ? !source.includes(move.card) : rules.top(source) !== move.card) return;
    const target = rules.pile(position, you, move.to);
    const onPile = move.to.startsWith("dutch");
    /** @type {string | null} */ let to = move.to;
    if (rules.fault(position, you, move)) {
      if (onPile && !rules.centreFault(move.card, move.on))
        to = rules.placeFor(position, move.card);
      else if (chosen.referee === "table") to = null;
      else if (rules.isPost(move.to) && rules.top(target) !== move.on) to = null;
    }
    if (to === move.to && onPile && !target.length) return;
    if (to) rules.carry(position, you, { ...move, to });
  }
}

/** A call's position hides the cards that it has just covered, but they stay on show until the
 * wrong ones land on them. @param {Position} position @param {Position} before */
function keepSeen(position, before) {
  position.seats.forEach((piles, seat) => {
    for (const name of /** @type {const} */ (["blitz", "wood"])) {
      piles[name] = piles[name].map((card, i) => card || (before.seats[seat]?.[name][i] ?? card));
    }
  });
}
