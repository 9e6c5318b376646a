// The shapes that come over the wire. `protocol.py` is their source.

/**
 * @typedef {string} Card `R1` to `Y10`, or "" for one that may not be seen.
 * @typedef {"beginner" | "easy" | "medium" | "hard" | "expert"} Level
 * @typedef {"lobby" | "countdown" | "playing" | "paused" | "waiting" | "called" | "closing"
 *   | "scores"} Phase
 * @typedef {{posts: Card[][], blitz: Card[], wood: Card[], hand: Card[]}} Piles
 * @typedef {{dutch: Card[][], owners: number[][], seats: Piles[]}} Position
 * @typedef {{card: Card, from: string, to: string}} Move
 * @typedef {Move & {seat: number, why: string | null}} Lift
 * @typedef {{players: string[], totals: number[], winners: number[]}} Result
 */

/**
 * @typedef {object} Rules
 * @property {number} posts
 * @property {number[] | null} blitz
 * @property {number} target
 * @property {"table" | "players"} referee
 * @property {number | null} rounds
 * @property {boolean} runs
 * @property {number} flip
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {Level | null} bot
 * @property {boolean} taken
 * @property {boolean} away
 * @property {boolean} ready
 * @property {boolean} stuck
 * @property {boolean} slow
 * @property {number} blitz
 * @property {number} wins
 */

/**
 * @typedef {object} State
 * @property {"state"} do
 * @property {string} code
 * @property {Phase} phase
 * @property {number | null} ends_in
 * @property {number | null} shift_in
 * @property {number} shifts
 * @property {number} follows
 * @property {number | null} you
 * @property {number} ack
 * @property {number | null} host
 * @property {boolean} locked
 * @property {boolean} lesson
 * @property {Seat[]} seats
 * @property {Rules} rules
 * @property {string | null} paused_by
 * @property {{seat: number, lifts: Lift[]} | null} call
 * @property {Position | null} position
 * @property {number} match
 * @property {string[]} players
 * @property {number[][]} rounds
 * @property {{played: number[], left: number[]} | null} last
 * @property {number[]} totals
 * @property {number[]} winners
 * @property {Result[]} history
 * @property {number} earlier
 * @property {number[] | null} even
 * @property {Level | null} close_level
 */

/**
 * @typedef {{do: "played", seat: number, id: number, top: Card | null} & Move} Played
 * @typedef {{do: "flipped", seat: number, id: number, top: Card}} Flipped
 * @typedef {{do: "recycled", seat: number, id: number}} Recycled
 * @typedef {{do: "refused", why: string, id?: number, winner?: number, by?: number}} Refusal
 * @typedef {State | Played | Flipped | Recycled | Refusal | {do: "shifted"}
 *   | {do: "miscalled", seat: number, frozen: number} | {do: "ping", n: number}} News
 *
 * @typedef {({do: "play", on: Card | null} & Move) | {do: "flip"} | {do: "recycle"}} Action
 * @typedef {{do: string} & Record<string, unknown>} Command
 * @typedef {(command: Command) => void} Send
 */

export {};
