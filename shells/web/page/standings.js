// The part of the dialog that shows a board: the world's, a country's or the rows around the player.

import { MODES, box, button, line, make, row, sentence, table } from "./parts.js";
import { Failure, fetchBoard, hasToken } from "./server.js";

/** @import { Entry } from "./server.js" */

const VIEWS = [["World", ""], ["My country", "?country=mine"], ["Around me", "?around=me&limit=11"]];
const AROUND_ME = 2;
const NOT_ON_IT = "You are not on this board yet. Send one of your runs, below.";

const today = () => new Date(Date.now() - 60_000 * new Date().getTimezoneOffset()).toISOString().slice(0, 10);

export class Standings {
  #board = make("select", { ariaLabel: "Board" }, ...[...MODES].map(([mode, name]) => new Option(name, mode)));
  #date = make("input", { type: "date", ariaLabel: "Day" });
  #view = make("select", { ariaLabel: "Players" }, ...VIEWS.map(([name, query]) => new Option(name, query)));
  #rows = make("div", { id: "standings" });
  #latest = 0;
  #watch;
  element = box("section", line(this.#board, this.#date, this.#view), this.#rows);

  /** @param {(entry: Entry) => void} watch */
  constructor(watch) {
    this.#watch = watch;
    this.element.addEventListener("change", () => this.refresh());
  }

  /**
   * Turns to the player's place on a board, such as `daily/2027-03-14`.
   * @param {string} board
   */
  turnTo(board) {
    const [mode, date = ""] = board.split("/");
    [this.#board.value, this.#date.value] = [mode, date];
    this.#view.selectedIndex = AROUND_ME;
  }

  async refresh() {
    const [call, isDaily] = [++this.#latest, this.#board.value.endsWith("daily")];
    Object.assign(this.#date, { hidden: !isDaily, value: this.#date.value || today() });
    this.#rows.ariaBusy = "true";
    const shown = await this.#fetch(this.#board.value + (isDaily ? `/${this.#date.value}` : ""));
    // A slow answer must not cover that of a later choice.
    if (call !== this.#latest) return;
    this.#rows.replaceChildren(...shown);
    this.#rows.ariaBusy = "false";
  }

  /** @param {string} board */
  async #fetch(board) {
    const isAroundMe = this.#view.selectedIndex === AROUND_ME;
    if (isAroundMe && !hasToken()) return [box("p", NOT_ON_IT)];
    try {
      const { entries, country, players } = await fetchBoard(board + this.#view.value);
      const place = country ? `from ${countryName(country)} ` : "";
      if (entries.length === 0) return [box("p", isAroundMe ? NOT_ON_IT : `Nobody ${place}has sent a run to this board yet.`)];
      const count = `${players.toLocaleString()} ${players === 1 ? "player" : "players"} in the world.`;
      return [table(["No.", "Player", "Wave", "XP", "Replay"], entries.map((it) => this.#row(it))), box("p", count)];
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return [box("p", sentence(error.message))];
    }
  }

  /** @param {Entry} entry */
  #row(entry) {
    const { rank, name, country, wave, xp, handicap, won, you } = entry;
    const flag = country ? [make("abbr", { title: countryName(country) }, country)] : [];
    const player = box("span", you ? `${name} (you) ` : `${name} `, ...flag);
    const reached = `${won ? "Won" : wave}${handicap ? `, handicap ${handicap}` : ""}`;
    const cells = row(String(rank), player, reached, String(xp), button("Watch", () => this.#watch(entry)));
    return Object.assign(cells, { className: you ? "you" : "" });
  }
}

/** @type {(code: string) => string} */
const countryName = (code) => new Intl.DisplayNames("en", { type: "region" }).of(code) ?? code;
