// The search for one number's factors, which can be stopped and taken up again.

import type { Factors } from "#wasm/raindrops";
import { action, byId, say, setText } from "../dom";
import { Engine } from "../engine/engine";
import { counted } from "../text";

/** The easy factors come at once. The hard ones get more time, and on request all they need. */
const GLANCE_SECONDS = 0.05;
const USUAL_SECONDS = 30;

const status = byId("factoring", HTMLElement);
const progress = byId("factoring-progress", HTMLElement);

export class Factoring {
  number: string | undefined;
  found: Factors | undefined;
  #isRunning = false;
  readonly #engine = new Engine<string>({
    stage: byId("number-stage", HTMLElement),
    status,
    onFailure: () => this.stop(),
    onProgress: (text) => setText(progress, text),
  });
  readonly #switch = action("factoring-switch", () => {
    if (this.#isRunning) this.stop();
    else this.#run(Infinity);
  });

  constructor(private readonly onFound: () => void) {}

  /** Starts on a number in decimal, unless it is the one in hand. */
  take(number: string | undefined): void {
    if (number === this.number && this.found) return;
    this.number = number;
    this.found = undefined;
    this.stop();
    if (number !== undefined) this.#run(USUAL_SECONDS);
  }

  stop(): void {
    if (this.#isRunning) this.#engine.cancel();
    this.#isRunning = false;
    this.#showStatus();
  }

  #run(seconds: number): void {
    const end = performance.now() + 1000 * seconds;
    const left = () => (end - performance.now()) / 1000;
    this.#engine.run(async (ask) => {
      this.#isRunning = true;
      this.#showStatus();
      // The rounds double in length, so that starting again wastes at most half the time.
      for (let least = 1; this.#isOpen() && left() > 0; least *= 2) {
        this.found = await ask("raindrops", "factor", this.number ?? "", {
          known: [...new Set(this.found?.factors)],
          leftoverDigits: this.found?.leftover?.digits.length ?? 0,
          leastSeconds: least / 2,
          mostSeconds: this.found ? left() : GLANCE_SECONDS,
        });
        this.onFound();
        if (this.#isOpen()) this.#showStatus();
      }
      this.#isRunning = false;
      this.#showStatus();
    });
  }

  /** Whether more time might find more. */
  #isOpen(): boolean {
    return !this.found || (this.found.leftover !== undefined && !this.found.isTooLong);
  }

  #showStatus(): void {
    say(status, this.found ? remarkOn(this.found, this.#isRunning) : "");
    setText(progress, "");
    this.#switch.hidden = !this.found || !this.#isOpen();
    setText(this.#switch, this.#isRunning ? "Stop" : "Keep factoring");
  }
}

function remarkOn({ leftover, isTooLong }: Factors, isRunning: boolean): string {
  if (!leftover) return "";
  const kind = leftover.primality === undefined ? "" : `, ${leftover.primality}`;
  const part = `part in brackets (${counted(leftover.digits.length, "digit")}${kind})`;
  if (isRunning) return `Still factoring the ${part}…`;
  const why = isTooLong ? "is too long to factor" : "has not split";
  return `The ${part} ${why}. The sound is right all the same.`;
}
