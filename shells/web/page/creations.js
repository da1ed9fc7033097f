// A button that copies the link to a creation, while the workshop shows its code.

import { element } from "./elements.js";
import { linkTo } from "./link.js";
import { button } from "./parts.js";

/** @import { Codes } from "./codes.js" */

/**
 * Adds the button, and gives the function to call when the scene changes.
 * @param {Codes} codes
 */
export function offerCreations(codes) {
  const copy = button("", async () => {
    const link = linkTo("code", codes.creation() ?? "");
    copy.blur();
    try {
      await navigator.clipboard.writeText(link);
      copy.textContent = "Link copied";
    } catch {
      prompt("The link to this creation", link);
    }
  });
  element("bay", HTMLElement).after(Object.assign(copy, { id: "copy-creation", hidden: true }));
  return (/** @type {string} */ scene) => void Object.assign(copy, { hidden: scene !== "workshop/code", textContent: "Copy link" });
}
