// Starts the page, or says why it cannot. It is no module, so that it runs even where they fail.

import("./main.js").catch((error) => {
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  const retry = Object.assign(document.createElement("button"), { textContent: "Try again", onclick: () => location.reload() });
  const cause = navigator.onLine ? error.message : "there is no network";
  notice.hidden = false;
  if (location.protocol === "file:") notice.replaceChildren(`${document.title} needs a web server, and cannot be opened as a file.`);
  else notice.replaceChildren(`${document.title} could not be loaded: ${cause}. `, retry);
});
