// The game in words: for labels, for a screen reader, and for the rules in force.

import { pile, sources, spoken, top } from "./rules.js";

/** @import {Card, Level, Piles, Position, State} from "../types.js" */

/** @type {Level[]} */
export const LEVELS = ["beginner", "easy", "medium", "hard", "expert"];

const named = (/** @type {Card | null} */ card) => (card ? spoken(card) : "empty");

export const list = (/** @type {string[]} */ items) => new Intl.ListFormat("en-GB").format(items);
export const signed = (/** @type {number} */ n) => String(n).replace("-", "−");
export const count = (/** @type {number} */ n, /** @type {string} */ one, many = `${one}s`) =>
  `${n} ${n === 1 ? one : many}`;
/** `K7R4WM` as two halves, to read aloud. */
export const spaced = (/** @type {string} */ code) => `${code.slice(0, 3)} ${code.slice(3)}`;
/** Keeps a right-to-left name from turning the words around it. */
export const isolated = (/** @type {string} */ name) =>
  /[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name;

/** @param {Position} position @param {number} seat @param {string} name */
export function pileLabel(position, seat, name) {
  const cards = pile(position, seat, name);
  if (name === "blitz") return `Blitz, ${named(top(cards))}, ${cards.length} left`;
  if (name === "wood") return `Wood, ${named(top(cards))}`;
  const under = cards.slice(0, -1).reverse().map(spoken).join(", ");
  return `Post ${name.slice(4)}, ${named(top(cards))}${under && `, on ${under}`}`;
}

/** @param {Piles} piles */
export function flipLabel({ hand, wood }) {
  return `Flip, ${hand.length} in hand${!hand.length && wood.length ? ", turn over" : ""}`;
}

/** @param {Position} position @param {number} seat @param {string} name */
export function rivalLabel(position, seat, name) {
  const piles = sources(position.seats[seat].posts.length);
  return `${name}. ${piles.map((each) => pileLabel(position, seat, each)).join(". ")}`;
}

/** @param {number} played @param {number} left */
export function arithmetic(played, left) {
  return `${played} played, ${left} left: ${played} − ${2 * left} = ${signed(played - 2 * left)}`;
}

/** Each rule in force, explained in a line. @param {State} state */
export function ruleLines({ rules, seats }) {
  const sizes = seats
    .filter(({ blitz }) => blitz !== 10)
    .map(({ name, blitz }) => `${isolated(name)} ${blitz}`);
  const house = [
    rules.referee === "players" && "The players referee: wrong cards land until a “Dutch!”",
    rules.posts !== 3 && `${rules.posts} posts each, for fewer stalls.`,
    rules.flip === 1 && "Flip one card at a time.",
    rules.runs && "A post card may move to another post with all the cards on it.",
    sizes.length > 0 && `Cards in the blitz pile: ${sizes.join(", ")}.`,
  ].filter((line) => typeof line === "string");
  const ending = rules.rounds
    ? `The highest total after ${count(rules.rounds, "round")} wins.`
    : `Play to ${rules.target}.`;
  const printed = !house.length && !rules.rounds && rules.target === 75;
  return [printed ? `The printed game. ${ending}` : ending, ...house];
}
