// The part of the rules that the page needs to draw a move before the server confirms it.
// It runs the same test vectors as the Python engine. Every pile runs bottom to top.

/** @import {Card, Move, Piles, Position, Rules} from "../types.js" */

/** @type {Record<string, string>} */
const COLOURS = { R: "red", B: "blue", G: "green", Y: "yellow" };

export const DECK = Object.keys(COLOURS).flatMap((colour) =>
  Array.from({ length: 10 }, (_, i) => `${colour}${i + 1}`),
);
export const MAX_PLAYERS = 8;

/** @type {Rules} */
export const PRINTED = {
  posts: 3,
  blitz: null,
  target: 75,
  referee: "table",
  rounds: null,
  runs: false,
  flip: 3,
};

export const number = (/** @type {Card} */ card) => Number(card.slice(1));
export const isBoy = (/** @type {Card} */ card) => "RB".includes(card[0]);
export const spoken = (/** @type {Card} */ card) => `${COLOURS[card[0]]} ${number(card)}`;
export const top = (/** @type {Card[]} */ pile) => pile.at(-1) ?? null;
export const isPost = (/** @type {string} */ name) => name.startsWith("post");
export const isCentre = (/** @type {string} */ name) => name === "new" || name.startsWith("dutch");
export const dutchIndex = (/** @type {string} */ name) => Number(name.slice(5)) - 1;

/** The piles that a card can leave. @param {number} posts */
export function sources(posts) {
  return [...Array.from({ length: posts }, (_, i) => `post${i + 1}`), "blitz", "wood"];
}

/** A seat's own pile or a Dutch pile, by name; empty if there is none.
 * @param {Position} position @param {number} seat @param {string} name @returns {Card[]} */
export function pile(position, seat, name) {
  const piles = position.seats[seat];
  if (name === "blitz" || name === "wood") return piles[name];
  if (isPost(name)) return piles.posts[Number(name.slice(4)) - 1] ?? [];
  return position.dutch[dutchIndex(name)] ?? [];
}

export const isOver = (/** @type {Position} */ position) =>
  position.seats.some((piles) => piles.blitz.length === 0);

/** Why a card may not lie on another in the centre. @param {Card} card @param {Card | null} under */
export function centreFault(card, under) {
  if (under === null) return number(card) === 1 ? null : "Only a 1 can start a Dutch pile.";
  if (under[0] === card[0] && number(under) + 1 === number(card)) return null;
  if (number(card) === 1) return "A 1 starts a new Dutch pile.";
  return `A ${spoken(card)} goes on a ${COLOURS[card[0]]} ${number(card) - 1}.`;
}

/** Why a card may not lie on another on a post.
 * @param {Card} card @param {Card | null} under @param {string} from */
export function postFault(card, under, from) {
  const n = number(card);
  if (under === null) {
    return from === "blitz" ? null : "Only your blitz card can fill an empty post.";
  }
  if (number(under) === n + 1 && isBoy(under) !== isBoy(card)) return null;
  if (n === 10) return "A 10 can't be built on a post: nothing is higher.";
  return `${n === 8 ? "An" : "A"} ${n} goes on a ${isBoy(card) ? "girl" : "boy"} ${n + 1}.`;
}

/** Why a move would be a misplay. @param {Position} position @param {number} seat @param {Move} move */
export function fault(position, seat, { card, from, to }) {
  const under = top(pile(position, seat, to));
  return isPost(to) ? postFault(card, under, from) : centreFault(card, under);
}

/** Where in the centre a card fits. @param {Position} position @param {Card} card */
export function placeFor(position, card) {
  if (number(card) === 1) return "new";
  const index = position.dutch.findIndex((each) => each.length && !centreFault(card, top(each)));
  return index < 0 ? null : `dutch${index + 1}`;
}

/** The card of one pile that builds on a post: its top one, or with runs any of a post's.
 * @param {Position} position @param {Rules} rules @param {number} seat
 * @param {string} from @param {string} to */
export function builder(position, rules, seat, from, to) {
  const cards = pile(position, seat, from);
  const movable = rules.runs && isPost(from) ? cards : cards.slice(-1);
  if (from === to) return null;
  return movable.findLast((card) => !fault(position, seat, { card, from, to })) ?? null;
}

/** Move a card, and any above it, without judging.
 * @param {Position} position @param {number} seat @param {Move} move */
export function carry(position, seat, { card, from, to }) {
  const source = pile(position, seat, from);
  const cards = source.splice(source.lastIndexOf(card));
  if (from.startsWith("dutch")) position.owners[dutchIndex(from)].pop();
  if (to === "new") {
    position.dutch.push(cards);
    position.owners.push([seat]);
    return;
  }
  pile(position, seat, to).push(...cards);
  if (isCentre(to)) position.owners[dutchIndex(to)].push(seat);
}

/** @param {Piles} piles @param {number} count */
export function flip(piles, count) {
  piles.wood.push(...piles.hand.splice(-count).reverse());
}

/** @param {Piles} piles */
export function recycle(piles) {
  if (!piles.hand.length) piles.hand = piles.wood.splice(0).reverse();
}

/** @param {Position} position @returns {Position} */
export function copy({ dutch, owners, seats }) {
  return {
    dutch: dutch.map((each) => each.slice()),
    owners: owners.map((each) => each.slice()),
    seats: seats.map(({ posts, blitz, wood, hand }) => ({
      posts: posts.map((each) => each.slice()),
      blitz: blitz.slice(),
      wood: wood.slice(),
      hand: hand.slice(),
    })),
  };
}
