// Reads the game's canvas as a player does: the words, the arm's tick and the sight.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./visitor.js";

/**
 * A letter, and its columns from left to right, each a mask of the rows that are inked.
 * @typedef {[letter: string, columns: number[]]} Glyph
 */

/** @returns {Glyph[]} The text face, widest letters first. */
function glyphs() {
  const blocks = readFileSync(join(ROOT, "engine/gfx/fonts/text.txt"), "utf8").split("\nglyphs ").slice(1);
  return blocks.flatMap((block) => {
    const [letters, ...lines] = block.split("\n");
    const rows = lines.filter((line) => /^[.@]/.test(line)).map((line) => line.trim().split(/ +/));
    return letters.split(" ").map((letter, at) => {
      const column = (x) => rows.reduce((mask, row, y) => mask | (Number(row[at][x] === "@") << y), 0);
      const columns = [...rows[0][at]].map((_, x) => column(x));
      return [letter, columns.slice(columns.findIndex(Boolean), columns.findLastIndex(Boolean) + 1)];
    });
  }).filter(([, columns]) => columns.length).sort(([, a], [, b]) => b.length - a.length);
}

/**
 * Runs in the page, and gives it `look`.
 * @param {Glyph[]} font
 */
function install(font) {
  const [LETTER_HEIGHT, LINE_HEIGHT] = [11, 13];
  const BLACK_SIGHT = ["-------------------", "-@@@@@@@@@@@@@@@@@-", "-@@@@@@@@@@@@@@@@@-", "--@@@@@@@@@@@@@@@--"];
  const range = (from, count) => Array.from({ length: count }, (_, index) => from + index);
  const copy = new OffscreenCanvas(400, 240).getContext("2d", { willReadFrequently: true });
  copy.imageSmoothingEnabled = false;

  window.look = () => {
    copy.drawImage(document.getElementById("screen"), 0, 0, 400, 240);
    const { data } = copy.getImageData(0, 0, 400, 240);
    const isBlack = (x, y) => data[4 * (400 * y + x)] < 128;
    const line = (left, top, width) => {
      const column = (x) => range(0, LETTER_HEIGHT).reduce((mask, y) => mask | (isBlack(x, top + y) << y), 0);
      const columns = range(left, width).map(column);
      let text = "";
      for (let x = 0; x < width; x++) {
        const glyph = columns[x] && font.find(([, its]) => [...its, 0].every((mask, at) => mask === columns[x + at]));
        if (columns[x] && !glyph) break;
        text += glyph ? glyph[0] : columns[x + 1] ? "" : " ";
        x += glyph ? glyph[1].length : 0;
      }
      return text.replace(/ +/g, " ").trim();
    };
    const isSightAt = (x, y) => BLACK_SIGHT.every((row, down) => [...row].every((it, across) => isBlack(x + across, y + down) === (it === "@")));
    return {
      note() {
        const lines = range(0, 2).map((row) => line(7, 6 + LINE_HEIGHT * row, 314));
        return lines.join(" ").trim();
      },
      result: () => line(15, 196, 120),
      hasTick: () => range(3, 13).every((x) => isBlack(x, 113)) && !isBlack(2, 113) && !isBlack(16, 113),
      isSightBlack() {
        for (let y = 36; y < 196; y++) {
          for (let x = 130; x < 380; x++) {
            if (isBlack(x + 1, y + 1) && !isBlack(x, y + 1) && isBlack(x + 17, y + 2) && isSightAt(x, y)) return true;
          }
        }
        return false;
      },
    };
  };
}

/** What a visitor can see. */
export class Eyes {
  /** @param {import("playwright-core").Page} page */
  static async open(page) {
    await page.evaluate(install, glyphs());
    return Object.assign(new Eyes(), { page });
  }

  /** @param {"note" | "result" | "hasTick" | "isSightBlack"} what */
  see = (what) => this.page.evaluate((what) => window.look()[what](), what);

  /**
   * Lets frames pass until something shows, or stops showing, and counts them.
   * @param {"hasTick" | "isSightBlack"} what
   * @param {boolean} shows
   */
  watch = (what, shows) => this.page.evaluate(async ([what, shows]) => {
    // The canvas is painted in a microtask.
    for (let frames = 0; frames < 500; frames++, await window.refresh(1)) {
      if (window.look()[what]() === shows) return frames;
    }
    throw new Error(`${what} never became ${shows}`);
  }, [what, shows]);
}
