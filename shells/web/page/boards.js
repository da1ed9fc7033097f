// The dialog with the boards, the player's own runs and a box for codes.

import { element } from "./elements.js";
import { linkTo } from "./link.js";
import { Outbox, stateOf, waitingRuns, withdraw } from "./outbox.js";
import { MODES, box, button, line, make, row, sentence, table } from "./parts.js";
import { fetchRun, hasToken } from "./server.js";
import { Standings } from "./standings.js";

/** @import { Codes } from "./codes.js" */
/** @import { Run } from "./outbox.js" */

const PRIVACY = "Sending a run puts its replay, your made-up name and your country on the boards. Nothing is sent until you choose.";

export class Boards {
  #codes;
  #dialog = make("dialog", { id: "boards", ariaLabel: "Boards" });
  #status = make("p", { id: "boards-status", role: "status" });
  #own = make("div", { id: "own-runs" });
  #code = make("textarea", { ariaLabel: "A code or a link", placeholder: "KINGFALL-R1-…", rows: 2, spellcheck: false });
  #remove = button("Remove my entries", () => confirm("Take all of your runs off the boards?") && this.#outbox.removeAll());
  #standings = new Standings(({ id }) => fetchRun(id).then((run) => this.#watch(run.replay), (error) => this.#say(sentence(error.message))));
  #outbox = new Outbox((words, board) => {
    if (!this.#dialog.open) return;
    if (board) this.#standings.turnTo(board);
    this.#say(words);
    this.#refresh();
  });

  /**
   * @param {Codes} codes
   * @param {() => void} resume
   */
  constructor(codes, resume) {
    this.#codes = codes;
    this.#dialog.append(
      box("header", line(box("h2", "Boards"), button("Close", () => this.#dialog.close())), this.#status),
      this.#standings.element,
      box("section", box("h3", "Your runs"), this.#own, box("p", PRIVACY), this.#remove),
      box("section", box("h3", "Open a code"), line(this.#code, button("Open", () => this.#openPasted()))),
    );
    this.#dialog.addEventListener("close", () => {
      element("bay", HTMLElement).focus();
      resume();
    });
    document.body.append(this.#dialog);
    this.#outbox.flush();
  }

  /** @param {Run} [run] One that the player has chosen to send. */
  open(run) {
    this.#say("");
    this.#dialog.showModal();
    if (run) this.#send(run);
    else this.#outbox.flush();
    this.#refresh();
  }

  /** @param {string} words */
  #say(words) {
    this.#status.textContent = words;
  }

  #refresh() {
    this.#standings.refresh();
    this.#listRuns();
  }

  #listRuns() {
    // A run may still be waiting after the game has dropped it from its best.
    const runs = new Map([...this.#codes.runs(), ...waitingRuns()].map((run) => [run.replay, run]));
    const rows = [...runs.values()].map((run) => row(MODES.get(run.mode) ?? run.mode, String(run.wave), String(run.xp), this.#actions(run)));
    this.#own.replaceChildren(rows.length ? table(["Game", "Wave", "XP", "Replay"], rows) : box("p", "Finish a run, and it will be here."));
    this.#remove.hidden = !hasToken();
  }

  /** @param {Run} run */
  #actions(run) {
    const sending = {
      unsent: button("Send", () => this.#send(run)),
      waiting: button("Waiting: cancel", () => (withdraw(run), this.#say(""), this.#listRuns())),
      sent: box("span", "Sent ✓"),
    }[stateOf(run) ?? "unsent"];
    return line(sending, button("Watch", () => this.#watch(run.replay)), button("Copy link", () => this.#copy(run)));
  }

  /** @param {Run} run */
  #send(run) {
    this.#say("Sending…");
    this.#outbox.send(run);
    this.#listRuns();
  }

  /** @param {Run} run */
  async #copy({ replay }) {
    try {
      await navigator.clipboard.writeText(linkTo("code", replay));
      this.#say("The link is copied. It holds the whole run, so it needs no server.");
    } catch {
      prompt("The link to this run", linkTo("code", replay));
    }
  }

  #openPasted() {
    const refusal = this.#watch(this.#code.value);
    if (!refusal || refusal.isPartial) this.#code.value = "";
  }

  /** @param {string} text */
  #watch(text) {
    const refusal = this.#codes.open(text);
    if (refusal) this.#say(refusal.isPartial ? `That part is kept, but ${refusal.cause}.` : sentence(refusal.cause));
    else this.#dialog.close();
    return refusal;
  }
}
