// Calls to `kingfall-server`, which docs/server.md describes.

import { recall, remember } from "./memory.js";

/**
 * @typedef {object} Entry
 * @property {number} id
 * @property {number} rank
 * @property {string} name
 * @property {string | null} country
 * @property {number} wave
 * @property {number} xp
 * @property {number} handicap
 * @property {boolean} won
 * @property {boolean} you
 */

const PATIENCE_MS = 15_000;

/** A call that failed. Its status is 0 if nothing that answered was a Kingfall server. */
export class Failure extends Error {
  /**
   * @param {number} status
   * @param {string} cause
   */
  constructor(status, cause) {
    super(cause);
    this.status = status;
  }
}

/** Whether the player has ever chosen to send a run. Until then they have no token. */
export const hasToken = () => recall("token", "") !== "";

export function makeToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  if (!hasToken()) remember("token", Array.from(bytes, (it) => it.toString(16).padStart(2, "0")).join(""));
}

/** @type {(method: string, path: string, body?: object) => Promise<any>} */
async function call(method, path, body) {
  const headers = new Headers(hasToken() ? { authorization: `Bearer ${recall("token", "")}` } : {});
  if (body) headers.set("content-type", "application/json");
  let response, answer;
  try {
    response = await fetch(`api/${path}`, { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) });
    answer = await response.json();
  } catch {
    throw new Failure(0, "the boards cannot be reached from here just now");
  }
  if (!response.ok) throw new Failure(response.status, String(answer?.error ?? response.statusText));
  return answer;
}

/** @type {(run: { name: string, replay: string }) => Promise<{ board: string, name: string, rank: number }>} */
export const sendRun = ({ name, replay }) => call("POST", "runs", { name, replay });

/** @type {() => Promise<{ removed: number }>} */
export const removeRuns = () => call("DELETE", "runs");

/** @type {(id: number) => Promise<{ replay: string }>} */
export const fetchRun = (id) => call("GET", `runs/${id}`);

/** @type {(path: string) => Promise<{ country: string | null, players: number, entries: Entry[] }>} */
export const fetchBoard = (path) => call("GET", `boards/${path}`);
