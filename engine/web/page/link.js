// Links that offer a run, as `#KIND=CODE`. The game says which kinds there are.

/** @type {(kind: string, code: string) => string} */
export const linkTo = (kind, code) => new URL(`#${kind}=${code}`, location.href).href;

/** @param {string} kind */
export const linkedCode = (kind) => new URLSearchParams(location.hash.slice(1)).get(kind) ?? "";

export const hasLink = () => location.hash !== "";

/** Takes the link out of the address, so that a reload does not offer its run again. */
export const dropLink = () => history.replaceState(null, "", location.pathname + location.search);
