// Fetches the game's module, saying how that is going.

import { GAME_ID } from "./elements.js";
import { showNotice } from "./notice.js";

const STALLED_MS = 5000;
/** Progress is told in steps of this many per cent, since a screen reader says each. */
const STEP = 10;

/** Throws an error whose message is fit for the player. */
export async function downloadModule() {
  // The host may compress the module, so its Content-Length does not say how much will be read.
  const total = Number(document.documentElement.dataset.bytes);
  const chunks = [];
  let received = 0;
  let timer = 0;
  const report = () => {
    const words = `Loading… ${STEP * Math.floor((100 / STEP) * Math.min(1, received / total))}%`;
    showNotice(words);
    clearTimeout(timer);
    timer = setTimeout(showNotice, STALLED_MS, `${words}. Nothing has arrived for a while: check your connection.`);
  };
  const broken = () => Promise.reject(new Error("the connection was lost"));
  try {
    report();
    const response = await fetch(`${GAME_ID}.wasm`).catch(broken);
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    for (let chunk; (chunk = (await reader.read().catch(broken)).value); report()) {
      chunks.push(chunk);
      received += chunk.length;
    }
  } finally {
    clearTimeout(timer);
  }
  if (received !== total) throw new Error("the download was cut short or is of another version");
  return new Blob(chunks).arrayBuffer();
}
