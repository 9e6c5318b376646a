// The socket to a table. It notices silence, comes back by itself, and says what is wrong.

import { request } from "./api.js";

/** @import {Command, News} from "./types.js" */

const PROTOCOL = 1;
/** The server pings more often than this, and answers a move sooner than the second. */
const SILENCE = 6500;
const UNANSWERED = 2500;

export const CLOSE = { blocked: 0, replaced: 4001, noTable: 4002, outdated: 4003, storeDown: 4005 };

/**
 * @typedef {object} Trouble
 * @property {number} code The close code, or `blocked` if sockets don't get through at all.
 * @property {string} reason
 * @property {boolean} final It won't try again unless asked.
 * @property {number} since
 */

export class Connection {
  /** Null while all is well. @type {Trouble | null} */ trouble = null;
  /** The table's state has come over this socket. */ synced = false;
  /** @type {WebSocket | null} */ #socket = null;
  /** By the wall clock, which runs on while a phone sleeps. */ #giveUpAt = 0;
  #failures = 0;
  /** Plain requests answered in a row since a socket last opened. */ #answered = 0;
  #retry = 0;
  #code;
  #hello;
  #hear;
  #changed;

  /** @param {string} code @param {{secret: string, ticket?: string}} hello
   * @param {(news: News, first: boolean) => void} hear @param {() => void} changed */
  constructor(code, hello, hear, changed) {
    this.#code = code;
    this.#hello = hello;
    this.#hear = hear;
    this.#changed = changed;
    setInterval(() => this.#watch(), 500);
    document.addEventListener("visibilitychange", () => this.#watch());
    addEventListener("online", () => this.trouble?.final === false && this.connect());
    this.connect();
  }

  connect() {
    this.#abandon();
    const url = new URL(`api/tables/${this.#code}/socket`, document.baseURI);
    const socket = new WebSocket(url.href.replace("http", "ws"));
    let opened = false;
    this.#socket = socket;
    this.#giveUpAt = Date.now() + SILENCE;
    socket.onopen = () => {
      opened = true;
      socket.send(JSON.stringify({ do: "hello", protocol: PROTOCOL, ...this.#hello }));
    };
    socket.onmessage = (event) => this.#receive(socket, JSON.parse(event.data));
    socket.onclose = ({ code, reason }) => this.#lost(code, reason, opened);
  }

  /** @param {Command} command @param {boolean} answered Whether the server always answers it. */
  send(command, answered = false) {
    if (!this.synced) return;
    this.#socket?.send(JSON.stringify(command));
    if (answered) this.#giveUpAt = Math.min(this.#giveUpAt, Date.now() + UNANSWERED);
  }

  /** @param {WebSocket} socket @param {News[]} batch */
  #receive(socket, batch) {
    this.#giveUpAt = Date.now() + SILENCE;
    for (const news of batch) {
      if (news.do === "ping") {
        socket.send(JSON.stringify({ do: "pong", n: news.n }));
        continue;
      }
      const first = !this.synced && news.do === "state";
      if (first) {
        this.synced = true;
        this.trouble = null;
        this.#failures = 0;
        this.#hello.ticket = undefined;
      }
      this.#hear(news, first);
    }
  }

  #watch() {
    const socket = this.#socket;
    if (socket && Date.now() > this.#giveUpAt) {
      this.#lost(1006, "", socket.readyState === WebSocket.OPEN);
    }
  }

  /** @param {number} code @param {string} reason @param {boolean} opened */
  #lost(code, reason, opened) {
    this.#abandon();
    const final = code >= 4000 && code !== CLOSE.storeDown;
    const since = this.trouble?.since ?? performance.now();
    // Plain requests are answered while socket after socket fails: a proxy is in the way.
    const blocked = !opened && this.#answered >= 2;
    this.trouble = { code: blocked ? CLOSE.blocked : code, reason, final, since };
    if (!final) {
      const wait = Math.min(100 * 2 ** this.#failures++, this.#failures > 40 ? 4000 : 700);
      this.#retry = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
    }
    if (opened) this.#answered = 0;
    else this.#probe();
    this.#changed();
  }

  async #probe() {
    try {
      await request("healthz");
      this.#answered++;
    } catch {
      this.#answered = 0;
    }
  }

  #abandon() {
    clearTimeout(this.#retry);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.synced = false;
  }
}
