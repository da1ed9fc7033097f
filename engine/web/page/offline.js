// Installs the page as an app, and offers its updates.

import { warn } from "./notice.js";

/** @type {(Event & { prompt(): void }) | undefined} */
let invitation;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  invitation = /** @type {typeof invitation} */ (event);
});

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** What installs the page, where the browser lets a page ask. */
export const installer = () => invitation && (() => {
  invitation?.prompt();
  invitation = undefined;
});

/** @param {() => boolean} save Saves the game before a restart, and says whether it could. */
export async function keepOffline(save) {
  // There are no service workers on plain HTTP, and a browser may refuse one. The game plays on.
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  const offer = () => {
    if (!registration.waiting || !registration.active || !save()) return;
    warn("A new version is ready. Your game is kept.", {
      Restart() {
        save();
        // Another tab may have taken the update already.
        if (!registration.waiting) return location.reload();
        workers.addEventListener("controllerchange", () => location.reload());
        registration.waiting.postMessage("take over");
      },
    });
  };
  const watch = () => {
    const arriving = registration.installing;
    arriving?.addEventListener("statechange", () => arriving.state === "installed" && offer());
  };
  offer();
  watch();
  registration.addEventListener("updatefound", watch);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
