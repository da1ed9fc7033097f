// Plays each frame's sound straight after the last.

const RATE = 44_100;
/** How far ahead sound is queued, in samples: enough to ride out a late frame. */
const LEAD = 2_646;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  #next = 0;

  constructor() {
    // A browser allows sound only once the player has done something.
    for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => this.wake());
  }

  wake() {
    this.#context ??= new AudioContext({ sampleRate: RATE });
    if (this.#context.state !== "running") this.#context.resume();
  }

  /** @param {Int16Array} samples */
  play(samples) {
    const context = this.#context;
    if (context?.state !== "running") return;
    const now = Math.ceil(context.currentTime * RATE);
    if (this.#next < now) this.#next = now + LEAD;
    if (this.#next > now + 3 * LEAD) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
    buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32_768), 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#next / RATE);
    this.#next += samples.length;
  }
}
