// What a tap, a drop or a key means: the same for a finger, a mouse and a keyboard.

import * as rules from "./rules.js";

/** @import {Action, Card, Position, Rules} from "../types.js" */

/** How long a tap that sends nothing to the centre holds up the next one that would. */
export const BRAKE = 500;

/**
 * @typedef {{position: Position, rules: Rules, you: number}} Seen
 * @typedef {object} Player
 * @property {() => Seen | null} look The table, if a move can be made now.
 * @property {(action: Action) => void} act
 * @property {(why: string, pile: string) => void} refuse
 */

export class Hands {
  /** The card that has been picked up by a tap. @type {{from: string, card: Card} | null} */
  chosen = null;
  /** Centre plays that wait for the brake. @type {{from: string, card: Card}[]} */
  held = [];
  brakeUntil = 0;
  /** Flips that wait so as not to cover a held wood card. */
  #flips = 0;
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  /** @param {string} name An own pile, a Dutch pile, or "new". @param {number} now */
  tap(name, now) {
    this.tick(now);
    const seen = this.#player.look();
    if (!seen) return;
    const from = this.chosen?.from;
    this.chosen = null;
    if (rules.isCentre(name)) {
      if (from) this.drop(from, name, now);
    } else if (seen.rules.referee === "players") {
      this.#tapUnaided(seen, name, from, now);
    } else if (!from || !rules.isPost(name) || !this.#build(seen, from, name)) {
      this.#tapAfresh(seen, name, from, now);
    }
  }

  /** @param {string} from @param {string} to @param {number} now */
  drop(from, to, now) {
    const seen = this.#player.look();
    const card = seen && rules.top(rules.pile(seen.position, seen.you, from));
    this.chosen = null;
    if (!seen || !card || from === to || !(rules.isPost(to) || rules.isCentre(to))) return;
    if (rules.isPost(to) && this.#build(seen, from, to)) return;
    const why = rules.fault(seen.position, seen.you, { card, from, to });
    const place = rules.isCentre(to) && rules.placeFor(seen.position, card);
    if (!why || seen.rules.referee === "players") {
      this.#play(seen, card, from, to);
    } else if (place) {
      this.#play(seen, card, from, place);
    } else if (rules.isPost(to)) {
      this.#player.refuse(why, from);
    } else {
      this.brakeUntil = now + BRAKE;
      this.#player.refuse(rules.centreFault(card, card) ?? why, from);
    }
  }

  flip() {
    const seen = this.#player.look();
    if (!seen) return;
    const { hand, wood } = seen.position.seats[seen.you];
    this.chosen = null;
    if (this.held.some(({ from }) => from === "wood")) this.#flips++;
    else if (hand.length || wood.length) this.#player.act({ do: hand.length ? "flip" : "recycle" });
  }

  /** Let go of what is no longer on top, and of what the brake held. @param {number} now */
  tick(now) {
    const seen = this.#player.look();
    if (!seen) this.#flips = 0;
    if (this.chosen && !(seen && onTop(seen, this.chosen))) this.chosen = null;
    if (seen && now < this.brakeUntil) return;
    for (const held of this.held.splice(0)) {
      const later = this.#player.look();
      const place = later && onTop(later, held) && rules.placeFor(later.position, held.card);
      if (later && place) this.#play(later, held.card, held.from, place);
    }
    for (; this.#flips > 0; this.#flips--) this.flip();
  }

  /** @param {Seen} seen @param {string} name @param {string | undefined} before @param {number} now */
  #tapAfresh(seen, name, before, now) {
    const { position, you } = seen;
    const tapped = rules.top(rules.pile(position, you, name));
    const from = !tapped && rules.isPost(name) ? "blitz" : name;
    const card = rules.top(rules.pile(position, you, from));
    if (!card) return;
    const place = rules.placeFor(position, card);
    const gap = tapped ? position.seats[you].posts.findIndex((post) => !post.length) + 1 : 0;
    if (place) {
      if (now < this.brakeUntil) this.held.push({ from, card });
      else this.#play(seen, card, from, place);
    } else if (from === "blitz" && (gap || !tapped)) {
      this.#play(seen, card, from, tapped ? `post${gap}` : name);
    } else {
      this.brakeUntil = now + BRAKE;
      if (before === name) return;
      this.chosen = { from, card };
      const dropped = before && rules.isPost(name) && rules.top(rules.pile(position, you, before));
      if (dropped) this.#player.refuse(rules.postFault(dropped, card, before) ?? "", before);
    }
  }

  /** When the players referee, nothing aims for you.
   * @param {Seen} seen @param {string} name @param {string | undefined} from @param {number} now */
  #tapUnaided(seen, name, from, now) {
    const card = rules.top(rules.pile(seen.position, seen.you, name));
    if (from === name) return;
    if (rules.isPost(name) && (from || !card)) this.drop(from ?? "blitz", name, now);
    else if (card) this.chosen = { from: name, card };
  }

  /** @param {Seen} seen @param {string} from @param {string} to */
  #build(seen, from, to) {
    const card = rules.builder(seen.position, seen.rules, seen.you, from, to);
    if (card) this.#play(seen, card, from, to);
    return card !== null;
  }

  /** @param {Seen} seen @param {Card} card @param {string} from @param {string} to */
  #play({ position, you }, card, from, to) {
    this.#player.act({ do: "play", card, from, to, on: rules.top(rules.pile(position, you, to)) });
  }
}

/** @param {Seen} seen @param {{from: string, card: Card}} picked */
function onTop({ position, you }, { from, card }) {
  return rules.top(rules.pile(position, you, from)) === card;
}

/** The own piles whose card has somewhere useful to go. @param {Seen} seen */
export function playable({ position, rules: chosen, you }) {
  const names = rules.sources(chosen.posts);
  return names.filter((from) => {
    const card = rules.top(rules.pile(position, you, from));
    if (card && rules.placeFor(position, card)) return true;
    if (from === "wood") return false;
    // Between posts, only a move that frees one is worth pointing out.
    const wanted = from === "blitz" ? card : rules.pile(position, you, from)[0];
    const posts = names.filter(rules.isPost);
    return posts.some((to) => wanted && rules.builder(position, chosen, you, from, to) === wanted);
  });
}
