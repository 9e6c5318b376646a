// The host's choice of rules and handicaps, what the table suggests, and the memory of both.

import { $, dialog, find, onSubmit, options, rows, show, text } from "../dom.js";
import { lengthInWords, matchLength } from "../game/length.js";
import { PRINTED } from "../game/rules.js";
import { isolated } from "../game/words.js";
import { recall, remember } from "../storage.js";

/** @import {Rules, State} from "../types.js" */
/** @import {TablePage} from "./table.js" */

/** A match of more rounds than this gets a shorter one suggested. */
const LONG = 14;
const SHORT = 8;

export class HouseRules {
  #page;
  #form = find(HTMLFormElement, "#rules-form");
  /** The names whose remembered handicap has been seen to. @type {Set<string>} */
  #greeted = new Set();

  /** @param {TablePage} page */
  constructor(page) {
    this.#page = page;
    this.#form.onchange = () => this.#form.reportValidity() && this.#set(this.#read());
    onSubmit(this.#form, () => {});
    $("#printed").onclick = () => {
      this.#set(PRINTED);
      this.#handicap(page.screen.state?.seats.map(() => 10) ?? []);
    };
  }

  /** @param {State} state @param {boolean} hosting */
  draw(state, hosting) {
    rows($("#suggestions"), "suggestion", hosting ? this.#suggestions(state) : [], (row, each) => {
      text($("span", row), each.words);
      text($("button", row), each.button);
      $("button", row).onclick = each.act;
    });
    if (!hosting) {
      dialog("house-rules").close();
      return;
    }
    this.#write(state.rules);
    text($("#rules-length"), lengthInWords(state.rules));
    rows($("#handicaps"), "handicap", state.seats, (row, { name, blitz }, seat) => {
      const size = find(HTMLSelectElement, "select", row);
      if (!size.length)
        options(
          size,
          Array.from({ length: 20 }, (_, i) => [i + 1, `${i + 1} in blitz`]),
        );
      text($("bdi", row), name);
      size.value = String(blitz);
      size.onchange = () =>
        this.#handicap(state.seats.map((s, i) => (i === seat ? Number(size.value) : s.blitz)));
    });
    const remembered = new Map(recall("handicaps"));
    state.seats.forEach(({ name, blitz }, seat) => {
      const size = remembered.get(name);
      if (size && blitz === 10 && !state.match && !this.#greeted.has(name)) {
        this.#page.send({ do: "handicap", seat, who: name, blitz: size });
      }
      this.#greeted.add(name);
    });
  }

  /** @param {State} state @returns {{words: string, button: string, act: () => void}[]} */
  #suggestions({ rules, seats, even }) {
    const found = [];
    if (seats.length === 2 && rules.posts < 5) {
      const words = "Two players often get stuck. Five posts halve that.";
      found.push({ words, button: "Use five posts", act: () => this.#set({ ...rules, posts: 5 }) });
    }
    if (!rules.rounds && rules.target <= 75 && matchLength(rules).rounds > LONG) {
      const act = () => this.#set({ ...rules, rounds: SHORT });
      found.push({
        words: `This table will score slowly. ${lengthInWords(rules)}`,
        button: `Play ${SHORT} rounds`,
        act,
      });
    }
    if (even?.some((size, i) => size !== seats[i].blitz)) {
      const sizes = seats.map(({ name }, i) => `${isolated(name)} ${even[i]}`).join(", ");
      const words = `Going by past rounds, these blitz piles make a close game: ${sizes}.`;
      found.push({ words, button: "Even it up", act: () => this.#handicap(even) });
    }
    return found;
  }

  /** @param {Rules} rules */
  #set(rules) {
    const chosen = { ...rules, blitz: null };
    remember("rules", chosen);
    this.#page.send({ do: "setrules", rules: chosen });
  }

  /** @param {number[]} sizes */
  #handicap(sizes) {
    const remembered = new Map(recall("handicaps"));
    this.#page.screen.state?.seats.forEach(({ name, blitz, taken }, seat) => {
      if (sizes[seat] !== blitz)
        this.#page.send({ do: "handicap", seat, who: name, blitz: sizes[seat] });
      if (taken && sizes[seat] !== 10) remembered.set(name, sizes[seat]);
      else remembered.delete(name);
    });
    remember("handicaps", [...remembered]);
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }

  /** @returns {Rules} */
  #read() {
    const number = (/** @type {string} */ name) => Number(this.#field(name).value);
    return {
      blitz: null,
      referee: this.#field("referee").value === "players" ? "players" : "table",
      posts: number("posts"),
      target: number("target"),
      rounds: this.#field("ending").value === "rounds" ? number("rounds") : null,
      flip: number("flip"),
      runs: this.#field("runs").checked,
    };
  }

  /** @param {Rules} rules */
  #write({ referee, posts, target, rounds, flip, runs }) {
    const ending = rounds ? "rounds" : "target";
    const values = { referee, posts, target, rounds: rounds ?? SHORT, flip, ending };
    for (const [name, value] of Object.entries(values)) {
      const field = this.#field(name);
      const typing = field === document.activeElement && field.type === "number";
      if (!typing) field.value = String(value);
    }
    this.#field("runs").checked = runs;
    show($("#target-field"), !rounds);
    show($("#rounds-field"), rounds);
  }
}
