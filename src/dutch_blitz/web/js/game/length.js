// Roughly how long a match takes. The figures are from `bench/bots`, with medium bots.

import { count } from "./words.js";

/** @import {Rules} from "../types.js" */

/** By number of players, from two. */
const ROUNDS_TO_75 = [5, 7, 9, 13, 18, 27, 40];
const SECONDS_A_ROUND = [150, 110, 80, 65, 55, 48, 42];
/** The score sheet and the countdown. */
const SECONDS_BETWEEN = 15;

/** @param {Rules} rules @param {number} players */
export function matchLength(rules, players) {
  const index = Math.max(players, 2) - 2;
  const scaled = Math.max(1, Math.round((ROUNDS_TO_75[index] * rules.target) / 75));
  const rounds = rules.rounds ?? scaled;
  return { rounds, minutes: Math.ceil((rounds * (SECONDS_A_ROUND[index] + SECONDS_BETWEEN)) / 60) };
}

/** @param {Rules} rules @param {number} players */
export function lengthInWords(rules, players) {
  const { rounds, minutes } = matchLength(rules, players);
  const time = count(minutes > 15 ? Math.round(minutes / 5) * 5 : minutes, "minute");
  const about = rules.rounds ? time : `${count(rounds, "round")}, or ${time}`;
  return `With ${Math.max(players, 2)} players that is about ${about}.`;
}
