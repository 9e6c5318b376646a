// The page of one table: joins its socket to its screen, and redraws the views once a frame.

import { Connection } from "../connection.js";
import { stayAwake } from "../device.js";
import { closeDialogs } from "../dialogs.js";
import { $, attr, dialog, settled, show, text } from "../dom.js";
import { Screen, STALE_AFTER } from "../game/screen.js";
import { signed, spaced } from "../game/words.js";
import { recall, remember, visit } from "../storage.js";
import { Curtains } from "./curtains.js";
import { Lobby } from "./lobby.js";
import { Menu } from "./menu.js";
import { Play } from "./play.js";
import { Sheet } from "./sheet.js";

/** @import {Action, Command, News, State} from "../types.js" */
/** @import {Start} from "./home.js" */
/** @import {Source} from "./replay.js" */

const TOAST = 5000;
/** A rival's flip can wait this long to share a frame with a move that matters more. */
const FLIP_WAIT = 150;
const UNNAMED = "Player";

export class TablePage {
  screen = new Screen();
  /** The bot's seat that this spectator will take at the next break.
   * @type {{seat: number, who: string, name: string} | null} */
  wantedSeat = null;
  #start;
  #frame = 0;
  #timer = 0;
  #flipTimer = 0;
  #toast = 0;
  /** What the views other than the board last showed. @type {unknown[]} */ #drawn = [];

  /** @param {string} code @param {Start | null} start How it was opened, if it is new.
   * @param {(source: Source) => void} replay */
  constructor(code, start, replay) {
    this.code = code;
    this.replay = replay;
    this.#start = start;
    const ticket = location.hash.match(/^#seat=([\w-]{22,128})$/)?.[1];
    if (ticket) history.replaceState(null, "", location.pathname);
    document.title = `Dutch Blitz, table ${spaced(code)}`;
    show($("#table"), true);
    this.connection = new Connection(
      code,
      { secret: visit(code), ticket },
      (news, first) => this.#hear(news, first),
      () => {
        if (this.connection.trouble?.final) closeDialogs();
        this.redraw();
      },
    );
    this.play = new Play(this);
    this.lobby = new Lobby(this);
    this.sheet = new Sheet(this);
    this.menu = new Menu(this);
    this.curtains = new Curtains(this);
    $("#pause").onclick = () => this.send({ do: "pause" });
    $("#open-menu").addEventListener("click", () => this.#pauseIfAlone());
    $("#prefs").addEventListener("change", () => this.redraw());
    for (const button of document.querySelectorAll(".stand-in")) {
      button.addEventListener("click", () => settled(button) && this.send({ do: "standin" }));
    }
    stayAwake();
  }

  /** @param {Command} command */
  send(command) {
    if (!this.connection.synced)
      this.warn("There is no connection just now. Try again in a moment.");
    this.connection.send(command);
  }

  /** A move is drawn at once, and sent now or after a short break in the connection.
   * @param {Action} action */
  move(action) {
    this.connection.send(this.screen.make(action, performance.now()), true);
    this.redraw();
  }

  /** @param {number} now */
  canMove(now) {
    const { trouble } = this.connection;
    const cutOff = trouble && (trouble.final || now > trouble.since + STALE_AFTER);
    return !cutOff && this.screen.canMove(now);
  }

  /** @param {string} why */
  warn(why) {
    const place = $(dialog("menu").open ? "#menu-error" : "#toast");
    text(place, why);
    clearTimeout(this.#toast);
    this.#toast = setTimeout(() => {
      for (const each of ["#menu-error", "#toast"]) text($(each), "");
    }, TOAST);
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      clearTimeout(this.#flipTimer);
      this.#frame = this.#flipTimer = 0;
      this.#draw(performance.now());
    });
  }

  /** Bots don't mind waiting while their only rival looks at the menu. */
  #pauseIfAlone() {
    const { state } = this.screen;
    const alone = state?.seats.every((seat, i) => seat.taken === (i === state.you));
    if (alone && !state?.lesson && !$("#pause").hidden) this.send({ do: "pause" });
  }

  /** @param {News} news @param {boolean} first Whether it opens a connection. */
  #hear(news, first) {
    const now = performance.now();
    const before = this.screen.state;
    const refused = news.do === "refused" && this.screen.pending.find((p) => p.move.id === news.id);
    this.screen.hear(news, now);
    if (first) for (const move of this.screen.unanswered(now)) this.connection.send(move, true);
    // If setting the table up for "Play now" goes wrong, the lobby takes over.
    if (before && (first || news.do === "refused")) this.#start = null;
    if (news.do === "state") this.#follow(news, before);
    if (news.do === "refused" && news.id === undefined) this.warn(news.why);
    else this.play.moments.hear(news, before, refused ? refused.move : null, now);
    if (news.do !== "flipped" && news.do !== "recycled") this.redraw();
    else this.#flipTimer ||= setTimeout(() => this.redraw(), FLIP_WAIT);
  }

  /** Do what was waiting for the table to be in this state.
   * @param {State} state @param {State | null} before */
  #follow(state, before) {
    const name = recall("name");
    if (!before && this.#start && (name || this.#start !== "friends")) {
      this.send({ do: "sit", name: name || UNNAMED });
      for (let i = 0; this.#start === "now" && i < 3; i++) {
        this.send({ do: "addbot", level: recall("level") });
      }
      if (this.#start !== "friends") this.send({ do: "ready" });
    }
    if (state.phase !== "lobby" || this.#start === "friends") this.#start = null;
    if (this.wantedSeat !== null && (state.phase === "scores" || state.phase === "lobby")) {
      this.send({ do: "sit", ...this.wantedSeat });
      this.wantedSeat = null;
    }
    // Only a name that the table has accepted is worth offering again.
    const own = state.seats[state.you ?? -1]?.name;
    const renamed = before && own !== before.seats[before.you ?? -1]?.name;
    if (own && renamed && own !== UNNAMED) remember("name", own);
    if (state.you !== null && !state.lesson) {
      const players = state.seats.map((seat) => seat.name);
      visit(this.code, { players, unfinished: state.phase !== "lobby" });
    } else if (state.you === null && typeof before?.you === "number") {
      visit(this.code, { players: undefined, unfinished: false });
      this.warn("You no longer have a seat here. You can watch.");
    }
    if (state.phase === "lobby" && before && before.phase !== "lobby" && !state.last) {
      this.warn("The match was ended before any round was scored.");
    }
    if (state.phase === "countdown" && before?.phase !== "countdown" && state.you !== null) {
      closeDialogs();
    }
  }

  /** @param {number} now */
  #draw(now) {
    const { state } = this.screen;
    let again = this.curtains.draw(now);
    if (state) {
      const sheet = this.sheet.due(state, now);
      const lobby = state.phase === "lobby" && !sheet && !this.sheet.waiting && !this.#start;
      const covered = sheet || lobby || this.#start !== null;
      again = Math.min(again, this.sheet.nextChange, this.play.draw(state, covered, now));
      const drawn = [state, sheet, lobby, this.wantedSeat];
      if (drawn.some((each, i) => each !== this.#drawn[i])) {
        this.#drawn = drawn;
        attr($("#table"), "data-watching", state.you === null);
        this.#drawBar(state);
        this.lobby.draw(state, lobby);
        this.sheet.draw(state, sheet);
        this.menu.draw(state);
      }
    }
    clearTimeout(this.#timer);
    if (again < Number.POSITIVE_INFINITY)
      this.#timer = setTimeout(() => this.redraw(), again - now);
  }

  /** @param {State} state */
  #drawBar({ phase, rounds, rules, totals, you, seats }) {
    const number = rounds.length + (phase === "scores" ? 0 : 1);
    const round = `Round ${number}${rules.rounds ? ` of ${rules.rounds}` : ""}`;
    const target = rules.rounds ? "" : ` / ${rules.target}`;
    const watching = rules.rounds ? "" : `Playing to ${rules.target}`;
    const score = you === null ? watching : `You ${signed(totals[you] ?? 0)}${target}`;
    attr($("#table"), "data-in-match", phase !== "lobby");
    text($("#round"), phase === "lobby" ? "" : round);
    text($("#score"), phase === "lobby" ? `Table ${spaced(this.code)}` : score);
    show($("#pause"), you !== null && !["lobby", "scores", "paused"].includes(phase));
    show($("#slow"), you !== null && seats[you].slow);
  }
}
