// A game adds to the page by replacing this file, from the `page` folder of its browser crate.

/** @import { Host } from "./host.js" */

/** @type {(host: Host) => void} */
const extend = () => {};

export default extend;
