// The search for one number's factors, and for a proof if it is prime.
//
// The worker holds the work and does it a slice at a time. To stop is to ask for no more slices, so
// nothing is lost. It carries on while another view is shown.

import type { Factors } from "#wasm/raindrops";
import { action, byId, say, setText } from "../dom";
import { type Ask, Engine } from "../engine/engine";
import { counted } from "../text";

/** Factoring pauses after this long, unless more is asked for. So does a second try for a proof. */
const USUAL_SECONDS = 30;
/** Another number waits this long for the slice in hand, so that the worker keeps what it holds. */
const GRACE_MS = 1500;

const status = byId("factoring");
const progress = byId("factoring-progress");

export class Factoring {
  number: string | undefined;
  found: Factors | undefined;
  /** The seconds of work after which to pause. */
  #limit = 0;
  #isAsking = false;
  readonly #engine = new Engine<string>({
    stage: byId("number-stage"),
    status,
    graceMs: GRACE_MS,
    onFailure: () => {
      this.#isAsking = false;
      this.#showSwitch();
    },
    onProgress: (text) => setText(progress, text),
  });
  readonly #switch = action("factoring-switch", () => {
    if (this.#isRunning()) this.#stop();
    else this.#run(Infinity);
  });

  constructor(private readonly onFound: () => void) {}

  /** Starts on a number in decimal, unless it is the one in hand. */
  take(number: string | undefined): void {
    if (number === this.number && (this.found ?? this.#isAsking)) return;
    this.#cancel();
    this.number = number;
    this.found = undefined;
    setText(progress, "");
    if (number === undefined) this.#showStatus();
    else this.#run(USUAL_SECONDS);
  }

  #stop(): void {
    this.#limit = 0;
    if (this.found?.lacksProof) this.#cancel();
    this.#showStatus();
  }

  #cancel(): void {
    this.#engine.cancel();
    this.#isAsking = false;
  }

  #run(limit: number): void {
    this.#limit = limit;
    if (!this.#isAsking) this.#engine.run((ask) => this.#work(ask, this.number ?? ""));
    this.#showStatus();
  }

  async #work(ask: Ask, number: string): Promise<void> {
    this.#isAsking = true;
    const proofSeconds = this.found?.lacksProof ? USUAL_SECONDS : undefined;
    while (!this.found || (this.#canSplit() && this.found.seconds < this.#limit)) {
      this.#show(await ask("raindrops", "factor", number));
    }
    if (this.found.lacksProof) this.#show(await ask("raindrops", "prove", number, proofSeconds));
    this.#isAsking = false;
    this.#showStatus();
  }

  #show(found: Factors): void {
    const gist = (each?: Factors) => JSON.stringify({ ...each, seconds: 0 });
    const isNew = gist(found) !== gist(this.found);
    this.found = found;
    if (isNew) this.onFound();
    this.#showStatus();
  }

  #canSplit(): boolean {
    return this.found?.unfactored !== undefined && !this.found.isTooLong;
  }

  #isRunning(): boolean {
    return this.#isAsking && this.#limit > 0;
  }

  #showStatus(): void {
    say(status, this.found ? remarkOn(this.found, this.#isRunning()) : "");
    if (this.found && !this.#canSplit()) setText(progress, "");
    this.#showSwitch();
  }

  #showSwitch(): void {
    const more = this.#canSplit() ? "Keep factoring" : "Look longer for a proof";
    this.#switch.hidden = !this.#canSplit() && !this.found?.lacksProof;
    setText(this.#switch, this.#isRunning() ? "Stop" : more);
  }
}

function remarkOn(found: Factors, isRunning: boolean): string {
  const { unfactored, unfactoredPrimality, isTooLong, lacksProof } = found;
  if (lacksProof) return isRunning ? "Looking for a proof…" : "No proof was found in the time.";
  if (!unfactored) return "";
  const kind = unfactoredPrimality === undefined ? "" : `, ${unfactoredPrimality}`;
  const part = `part in brackets (${counted(unfactored.length, "digit")}${kind})`;
  if (isRunning && !isTooLong) return `Still factoring the ${part}…`;
  const why = isTooLong ? "is too long to factor" : "has not split";
  return `The ${part} ${why}. The sound is right all the same.`;
}
