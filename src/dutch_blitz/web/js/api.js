// Requests to the server. Paths are relative, so the game works under any prefix.

export class RequestError extends Error {
  /** @param {string} why @param {number} status 0 if the server was not reached. */
  constructor(why, status) {
    super(why);
    this.status = status;
  }
}

/** GET, or POST a file or an object. @param {string} path @param {object} [body] */
export async function request(path, body) {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(path, body && { method: "POST", body: content }).catch(() => {
    throw new RequestError("The server can’t be reached. Is it running, and on this Wi-Fi?", 0);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const why = answer?.error ?? `The server answered ${response.status} ${response.statusText}.`;
  throw new RequestError(why, response.status);
}

export const causeOf = (/** @type {unknown} */ error) =>
  error instanceof Error ? error.message : String(error);

/** @param {string} code @param {number} match */
export const recordPath = (code, match) => `api/tables/${code}/record?match=${match}`;

/** @param {string} code @param {number} match @param {number} round */
export const replayPath = (code, match, round) => `t/${code}/replay?match=${match}&round=${round}`;
