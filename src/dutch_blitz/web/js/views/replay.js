// A finished round on the same board as live play, with its timeline and its coach.

import { causeOf, replayPath, request } from "../api.js";
import { Board } from "../board/board.js";
import { keyOf } from "../board/cards.js";
import { openDialog } from "../dialogs.js";
import { $, attr, dialog, find, options, rows, show, text } from "../dom.js";
import { PRINTED } from "../game/rules.js";
import { Tape } from "../game/tape.js";
import { isolated } from "../game/words.js";
import { fetchLink, linkPanel, showLink } from "./invite.js";

/** @import {Card, Rules} from "../types.js" */
/** @import {Step} from "../game/tape.js" */

/**
 * @typedef {({code: string, match: number} | {file: File}) & {round?: number, seat?: number}} Source
 * @typedef {{step: number, text: string, kind?: string, card?: Card}} Jump
 * @typedef {object} Report
 * @property {Jump[]} moments
 * @property {number | null} reaction
 * @property {number | null} actions_a_minute
 * @property {number} races_won
 * @property {number} races_lost
 * @typedef {object} Review
 * @property {string[]} players
 * @property {Rules} rules
 * @property {number[][]} rounds
 * @property {number} round
 * @property {number} dealt
 * @property {Step[]} steps
 * @property {Jump[]} marks
 * @property {Report[]} coach
 */

const MAX_BYTES = 16 * 1024 * 1024;

const box = dialog("replay");
const board = new Board($("#replay-board"), false);
const scrub = find(HTMLInputElement, "#scrub");
const [rounds, seats, speed] = ["#replay-round", "#replay-seat", "#speed"].map((id) =>
  find(HTMLSelectElement, id),
);

/** @type {Replay | null} */ let current = null;
let opening = 0;

/** @param {Source} source @param {() => void} [closed] */
export async function openReplay(source, closed) {
  const turn = ++opening;
  current?.run(false);
  if (!box.open) {
    attr(box, "data-loaded", false);
    text($("#replay-error"), "");
    box.onclose = () => {
      opening++;
      current?.run(false);
      closed?.();
    };
    openDialog("replay");
  }
  try {
    const review = await load(source);
    if (turn !== opening) return;
    text($("#replay-error"), "");
    attr(box, "data-loaded", true);
    current = new Replay(review, source);
  } catch (error) {
    attr(box, "data-loaded", false);
    text($("#replay-error"), `This replay can’t be opened. ${causeOf(error).replace(/^l/, "L")}`);
  }
}

/** @param {Source} source @returns {Promise<Review>} */
async function load(source) {
  const round = `round=${source.round ?? 1}`;
  if ("code" in source)
    return request(`page/tables/${source.code}/review?match=${source.match}&${round}`);
  if (source.file.size > MAX_BYTES)
    throw new Error(`A record may be at most ${MAX_BYTES >> 20} MB.`);
  return request(`page/review?${round}`, source.file);
}

const clock = (/** @type {number} */ ms) =>
  `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, "0")}`;

class Replay {
  #time = 0;
  #frame = 0;
  /** The coach's moment that is being looked at. @type {Jump | null} */ #moment = null;
  #review;
  #tape;

  /** @param {Review} review @param {Source} source */
  constructor(review, source) {
    review.rules = { ...PRINTED, ...review.rules };
    const tape = new Tape(review.steps, review.rules.flip);
    const length = tape.timeOf(tape.last);
    this.#review = review;
    this.#tape = tape;
    options(
      rounds,
      Array.from({ length: review.dealt }, (_, i) => [i + 1, `Round ${i + 1}`]),
    );
    rounds.value = String(review.round);
    rounds.onchange = () =>
      openReplay({ ...source, round: Number(rounds.value), seat: Number(seats.value) });
    options(seats, [...review.players.entries(), [-1, "Everyone"]]);
    seats.value = String(source.seat ?? 0);
    seats.onchange = () => {
      this.#moment = null;
      this.#drawCoach();
      this.#draw(false);
    };
    scrub.max = String(length);
    scrub.oninput = () => this.#go(tape.stepAt(scrub.valueAsNumber), scrub.valueAsNumber);
    scrub.onkeydown = (event) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!way) return;
      event.preventDefault();
      this.#go(tape.step + way);
    };
    $("#step-back").onclick = () => this.#go(tape.step - 1);
    $("#step-on").onclick = () => this.#go(tape.step + 1);
    $("#run").onclick = () => this.run(!this.#frame);
    $("#show-coach").onclick = () => {
      this.run(false);
      showCoach(!box.hasAttribute("data-coach"));
    };
    show($("#share-replay"), "code" in source);
    $("#share-replay").onclick = () => "code" in source && share(source, review.round);
    rows($("#marks"), "mark", review.marks, (mark, { step, kind = "", text: words }) => {
      mark.style.left = `${(100 * tape.timeOf(step)) / (length || 1)}%`;
      attr(mark, "data-kind", kind);
      attr(mark, "title", words);
      mark.onclick = () => this.#go(step);
    });
    this.#drawJumps($("#mark-list"), review.marks);
    this.#drawCoach();
    showCoach(false);
    this.#draw(false);
    this.run(true);
  }

  /** @param {boolean} on */
  run(on) {
    const tape = this.#tape;
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    attr($("#run"), "aria-label", on ? "Pause" : "Play");
    attr(find(SVGElement, "#run use"), "href", on ? "#i-pause" : "#i-play");
    if (!on) return;
    if (tape.step === tape.last) {
      tape.seek(0);
      this.#time = 0;
    }
    this.#moment = null;
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      const passed = Math.min(now - before, 250) * Number(speed.value);
      before = now;
      this.#time = Math.min(this.#time + passed, tape.timeOf(tape.last));
      tape.seek(tape.stepAt(this.#time));
      this.#draw(true);
      if (tape.step === tape.last) this.run(false);
      else this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
  }

  /** @param {number} step @param {number} [time] @param {Jump | null} moment */
  #go(step, time, moment = null) {
    const tape = this.#tape;
    const near = Math.abs(step - tape.step) === 1;
    this.run(false);
    tape.seek(step);
    this.#time = time ?? tape.timeOf(tape.step);
    this.#moment = moment;
    this.#draw(near);
  }

  /** @param {boolean} moving */
  #draw(moving) {
    const { players, rules, marks, round } = this.#review;
    const { position, step } = this.#tape;
    const seat = Number(seats.value);
    const before = this.#review.rounds.slice(0, round - 1);
    const card = this.#moment?.card;
    const scene = {
      position,
      rules,
      you: seat < 0 ? null : seat,
      marks: new Map(card ? [[keyOf(seat, card), "chosen"]] : []),
      seats: players.map((name, i) => ({
        name,
        note: "",
        total: before.reduce((sum, scores) => sum + scores[i], 0),
      })),
    };
    board.draw(scene, moving);
    const mark = marks.findLast((each) => each.step <= step);
    const recent = mark && this.#time - this.#tape.timeOf(mark.step) < 2500;
    text(board.notice, this.#moment?.text ?? (recent ? `${mark.text}.` : ""));
    attr(board.notice, "data-tone", this.#moment ? "call" : "");
    scrub.value = String(this.#time);
    attr(scrub, "aria-valuetext", clock(this.#time));
    attr(box, "data-step", step);
    text($("#replay-time"), `${clock(this.#time)} / ${clock(Number(scrub.max))}`);
  }

  #drawCoach() {
    const seat = Number(seats.value);
    /** @type {Report | undefined} */ const report = this.#review.coach[seat];
    const name = report
      ? `Coach for ${isolated(this.#review.players[seat])}`
      : "Choose a player for the coach";
    const figures = report && [
      ["Reaction", report.reaction === null ? "–" : `${(report.reaction / 1000).toFixed(1)} s`],
      ["Actions a minute", report.actions_a_minute ?? "–"],
      ["Races won", report.races_won],
      ["Races lost", report.races_lost],
    ];
    text($("#coach-title"), name);
    rows($("#figures"), "figure", figures ?? [], (row, [label, value]) => {
      text($("dt", row), label);
      text($("dd", row), value);
    });
    this.#drawJumps($("#moments"), report?.moments ?? []);
    show($("#no-moments"), report && !report.moments.length);
  }

  /** @param {HTMLElement} list @param {Jump[]} jumps */
  #drawJumps(list, jumps) {
    rows(list, "jump", jumps, (row, jump) => {
      text($("time", row), clock(this.#tape.timeOf(jump.step)));
      text($("span", row), jump.text);
      $("button", row).onclick = () => {
        showCoach(false);
        this.#go(jump.step, undefined, jump);
      };
    });
  }
}

/** On a small screen the coach lies over the table, and is shown only when asked for.
 * @param {boolean} shown */
function showCoach(shown) {
  attr(box, "data-coach", shown);
  text($("#show-coach"), shown ? "Table" : "Coach");
  attr($("#show-coach"), "aria-expanded", String(shown));
}

/** @param {{code: string, match: number}} source @param {number} round */
async function share({ code, match }, round) {
  const { url } = await fetchLink(code).catch(() => ({
    url: new URL(`t/${code}`, document.baseURI).href,
  }));
  const link = new URL(`../${replayPath(code, match, round)}`, url).href;
  showLink(
    "Share this replay",
    linkPanel(
      { url: link, qr: [] },
      "Whoever has this link can watch the round, and also find the table. Lock it to keep its seats.",
    ),
  );
}
