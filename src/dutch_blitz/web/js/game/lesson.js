// The guided first round. It is written to the fixed deal in `table/lesson.py`, and reads its
// place from the position, so a reload loses nothing.

import { top } from "./rules.js";

/** @import {Action, Card, Position} from "../types.js" */

/**
 * @typedef {object} Step
 * @property {string} text
 * @property {(position: Position) => boolean} done
 * @property {string[]} piles What to tap, in order. None while the teacher plays.
 * @property {Card} [card] The card to play. Without one, the step is to flip.
 * @property {string} [onto] The post that it goes to. Without one, the centre.
 */

/** @type {(card: Card, seat?: number) => (position: Position) => boolean} */
const inCentre =
  (card, seat = 0) =>
  ({ dutch, owners }) =>
    dutch.some((cards, i) => owners[i][cards.indexOf(card)] === seat);

/** @type {(card: Card, post: number) => (position: Position) => boolean} */
const onPost = (card, post) => (position) => position.seats[0].posts[post - 1].includes(card);

/** @type {(card: Card) => (position: Position) => boolean} */
const flippedTo = (card) => (position) =>
  top(position.seats[0].wood) === card || inCentre(card)(position);

/** @type {Step[]} */
const STEPS = [
  {
    text: "Your goal: empty your blitz pile. First, a 1 starts a pile in the centre. Tap your red 1.",
    card: "R1",
    piles: ["post1"],
    done: inCentre("R1"),
  },
  {
    text: "That left a post empty, and only your blitz card may fill it. Tap your blitz pile.",
    card: "Y10",
    onto: "post1",
    piles: ["blitz"],
    done: onPost("Y10", 1),
  },
  {
    text: "The centre is everyone’s, and there are no turns. Watch your rival…",
    piles: [],
    done: inCentre("R2", 1),
  },
  {
    text: "Your rival played a red 2 on your 1! The centre goes up, in one colour. Tap your red 3.",
    card: "R3",
    piles: ["blitz"],
    done: inCentre("R3"),
  },
  {
    text: "Posts go down, square boy on arched girl or girl on boy. Tap your blue 6, then your green 7.",
    card: "B6",
    onto: "post2",
    piles: ["blitz", "post2"],
    done: onPost("B6", 2),
  },
  {
    text: "You can drag a card too. Free a post: drag your blue 9 onto your yellow 10.",
    card: "B9",
    onto: "post1",
    piles: ["post3", "post1"],
    done: onPost("B9", 1),
  },
  {
    text: "Every post you free takes another blitz card. Fill it.",
    card: "R8",
    onto: "post3",
    piles: ["blitz"],
    done: onPost("R8", 3),
  },
  {
    text: "One blitz card left, and nowhere to put it. When nothing fits, tap Flip to turn three cards.",
    piles: ["flip"],
    done: flippedTo("G1"),
  },
  {
    text: "You may play the top card of your wood pile. Tap the green 1.",
    card: "G1",
    piles: ["wood"],
    done: inCentre("G1"),
  },
  {
    text: "Your last card fits now, but first earn a point more. Flip until your hand is empty, turn over, and flip again.",
    piles: ["flip"],
    done: flippedTo("Y1"),
  },
  {
    text: "Each card you play changes what the next pass shows. Tap the yellow 1.",
    card: "Y1",
    piles: ["wood"],
    done: inCentre("Y1"),
  },
  {
    text: "Now play your last blitz card, and stop the round!",
    card: "G2",
    piles: ["blitz"],
    done: inCentre("G2"),
  },
];

/** @param {Position} position */
const current = (position) => STEPS.find((step) => !step.done(position));

/** What to say, and which pile to point at. @param {Position} position */
export function lessonStep(position) {
  const step = current(position);
  if (!step) return null;
  /** @param {string | undefined} chosen */
  const point = (chosen) =>
    chosen === step.piles[0] ? step.piles.slice(-1) : step.piles.slice(0, 1);
  return { text: step.text, point };
}

/** Only the step's own action is let through, so that the deal keeps its promise.
 * @param {Position} position @param {Action} action */
export function allows(position, action) {
  const step = current(position);
  if (action.do !== "play") return step?.piles[0] === "flip";
  return action.card === step?.card && (step.onto ? action.to === step.onto : action.to[0] !== "p");
}
