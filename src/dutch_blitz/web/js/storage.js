// What this browser remembers. Every value has a key of its own, so two tabs never overwrite
// each other, and a later version can add keys without migrating any.

/** @import {Level, Rules} from "./types.js" */

/**
 * @typedef {object} Remembered
 * @property {string} name
 * @property {boolean} muted
 * @property {boolean} hints
 * @property {boolean} lefty
 * @property {boolean} still
 * @property {boolean} offered The guided round has been offered.
 * @property {Level} level Of the bots in "Play now".
 * @property {Partial<Rules>} rules
 * @property {[string, number][]} handicaps By player's name.
 *
 * @typedef {{secret: string, at: number, players?: string[], unfinished?: boolean}} Visit
 */

const PREFIX = "dutch-blitz.";
const TABLE = "table.";
const MAX_TABLES = 200;

/** @type {Remembered} */
const DEFAULTS = {
  name: "",
  muted: false,
  hints: false,
  lefty: false,
  still: globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches ?? false,
  offered: false,
  level: "beginner",
  rules: {},
  handicaps: [],
};

/** Read once, and all there is where the browser allows no storage. @type {Map<string, any>} */
const values = new Map();

function load() {
  try {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
      values.set(key.slice(PREFIX.length), parse(localStorage.getItem(key)));
    }
  } catch {
    // Storage is switched off: a seat then lasts as long as the page.
  }
}

/** @param {string | null} json */
function parse(json) {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value Null forgets it. */
function write(key, value) {
  values.set(key, value);
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Full, or switched off.
  }
}

/** @template {keyof Remembered} K @param {K} key @returns {Remembered[K]} */
export const recall = (key) => values.get(key) ?? DEFAULTS[key];

/** @template {keyof Remembered} K @param {K} key @param {Remembered[K]} value */
export const remember = (key, value) => write(key, value);

/** 128 random bits. Unlike `randomUUID`, this works over plain http. */
export function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Note a visit to a table, and get its secret. @param {string} code @param {Partial<Visit>} facts */
export function visit(code, facts = {}) {
  load();
  /** @type {Visit} */
  const noted = { secret: newSecret(), ...values.get(TABLE + code), at: Date.now(), ...facts };
  write(TABLE + code, noted);
  for (const old of visits().slice(MAX_TABLES)) if (!old.unfinished) forget(old.code);
  return noted.secret;
}

const forget = (/** @type {string} */ code) => write(TABLE + code, null);

/** Latest first. @returns {(Visit & {code: string})[]} */
export function visits() {
  return [...values]
    .filter(([key, value]) => key.startsWith(TABLE) && value)
    .map(([key, value]) => ({ ...value, code: key.slice(TABLE.length) }))
    .sort((a, b) => b.at - a.at);
}

load();
