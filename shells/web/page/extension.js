// Kingfall's part of the page: the boards, and links that hold a code.

import { Boards } from "./boards.js";
import { Codes } from "./codes.js";
import { offerCreations } from "./creations.js";
import { element } from "./elements.js";
import { NO_ENTRY } from "./game.js";
import { dropLink, linkedCode } from "./link.js";
import { stateOf } from "./outbox.js";
import { button } from "./parts.js";

/** @import { Host } from "./host.js" */

/** The scenes over which the boards are offered: those that end a run, and the best runs. */
const ENDINGS = ["waves/results", "siege/ending"];
const OFFERING = [...ENDINGS, "waves/best"];

/** @type {(host: Host) => void} */
export default function extend({ game, warn, onMenu, onFrame }) {
  const codes = new Codes(game);
  const boards = new Boards(codes, () => game.resume(NO_ENTRY));
  onMenu((addButton) => addButton("boards", () => boards.open()));

  const linked = linkedCode("code");
  const refusal = linked && codes.open(linked);
  if (refusal) {
    warn(refusal.isPartial ? `That part is kept, but ${refusal.cause}. Scan it next.` : `That link does not open: ${refusal.cause}.`);
    dropLink();
  }

  const screen = element("screen", HTMLCanvasElement);
  const unsent = () => (ENDINGS.includes(screen.dataset.scene ?? "") ? codes.runs().find((run) => run.isLatest && !stateOf(run)) : undefined);
  const offer = Object.assign(button("", () => (boards.open(unsent()), (scene = ""))), { id: "offer-boards", hidden: true });
  element("bay", HTMLElement).after(offer);
  const offerCreation = offerCreations(codes);
  let scene = "";
  onFrame(() => {
    if (scene === screen.dataset.scene) return;
    scene = screen.dataset.scene ?? "";
    offerCreation(scene);
    Object.assign(offer, { hidden: !OFFERING.includes(scene), textContent: unsent() ? "Send this run" : "World boards" });
  });
}
