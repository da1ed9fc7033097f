// The runs that the player has chosen to send. Each waits here, across visits, until a server takes it.

import { recall, remember } from "./memory.js";
import { Failure, makeToken, removeRuns, sendRun } from "./server.js";

/** @typedef {{ name: string, mode: string, wave: number, xp: number, replay: string }} Run */

const RETRY_MS = 60_000;
const MOST_REMEMBERED = 200;
/** The statuses with which the server refuses the run itself, so that trying again cannot help. */
const REFUSED = [400, 413, 422];
const ALREADY_SENT = 409;

/** The end of a replay has its checksum. */
const keyOf = (/** @type {Run} */ run) => run.replay.slice(-16);
const sentKeys = () => recall("sent", /** @type {string[]} */ ([]));

export const waitingRuns = () => recall("waiting", /** @type {Run[]} */ ([]));

/** @type {(run: Run) => "waiting" | "sent" | undefined} */
export const stateOf = (run) =>
  waitingRuns().some((it) => it.replay === run.replay) ? "waiting" : sentKeys().includes(keyOf(run)) ? "sent" : undefined;

/** @param {Run} run */
export const withdraw = (run) => remember("waiting", waitingRuns().filter((it) => it.replay !== run.replay));

export class Outbox {
  #tell;
  /** One thing at a time, so that a removal cannot overtake a run on its way. */
  #queue = Promise.resolve();

  /** @param {(words: string, board?: string) => void} tell Hears what became of each attempt. */
  constructor(tell) {
    this.#tell = tell;
    addEventListener("online", () => this.flush());
    setInterval(() => this.flush(), RETRY_MS);
  }

  /** @param {Run} run */
  send({ name, mode, wave, xp, replay }) {
    const run = { name, mode, wave, xp, replay };
    makeToken();
    if (!stateOf(run)) remember("waiting", [...waitingRuns(), run]);
    return this.flush();
  }

  flush() {
    return (this.#queue = this.#queue.then(async () => {
      for (const run of waitingRuns()) if (stateOf(run) === "waiting" && !(await this.#attempt(run))) return;
    }));
  }

  /** Takes all of the player's runs off the boards, and sends no more. */
  removeAll() {
    remember("waiting", []);
    return (this.#queue = this.#queue.then(removeRuns).then(({ removed }) => {
      remember("sent", []);
      this.#tell(`Removed ${removed} ${removed === 1 ? "run" : "runs"} from the boards.`);
    }, ({ message }) => this.#tell(`Nothing was removed: ${message}.`)));
  }

  /**
   * Says whether the run is done with.
   * @param {Run} run
   */
  async #attempt(run) {
    /** @type {(words: string, isSent: boolean, board?: string) => true} */
    const settle = (words, isSent, board) => {
      withdraw(run);
      if (isSent) remember("sent", [keyOf(run), ...sentKeys()].slice(0, MOST_REMEMBERED));
      this.#tell(words, board);
      return true;
    };
    try {
      const { board, name, rank } = await sendRun(run);
      return settle(`Sent as ${name}. Your best is No. ${rank} in the world.`, true, board);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.status === ALREADY_SENT) return settle("That run is on the boards already.", true);
      if (REFUSED.includes(error.status)) return settle(`The run was refused: ${error.message}.`, false);
      this.#tell(`Your run is waiting, since ${error.message}. It will be sent when it can be.`);
      return false;
    }
  }
}
