// One worker, which takes one question at a time.
//
// A busy worker hears no messages, so the only way to stop one is to end it. Its script is part of
// the page's own, so the next one starts without the network.

import type { Progress, Question, Reply } from "./jobs";
import InlineWorker from "./worker?worker&inline";

/** An abandoned job gets at least this long to finish, which saves the worker's tables. */
const GRACE_MS = 80;

export class Thread {
  readonly #worker = new InlineWorker();
  #job: { settle: (reply: Reply) => void; report: (progress: unknown) => void } | undefined;
  #isLoading = false;
  #graceMs: number;
  isAlive = true;
  idle: Promise<unknown> = Promise.resolve();

  constructor(graceMs = GRACE_MS) {
    this.#graceMs = graceMs;
    this.#worker.onmessage = ({ data }: MessageEvent<Reply | Progress>) => {
      if ("progress" in data) this.#job?.report(data.progress);
      else this.#receive(data);
    };
    this.#worker.onerror = () => this.#receive({ crash: "the work could not be started" });
  }

  async reply(question: Question, report: (progress: unknown) => void): Promise<Reply> {
    const start = performance.now();
    this.#isLoading = question.job === "load";
    this.#worker.postMessage(question);
    const replied = new Promise<Reply>((settle) => (this.#job = { settle, report }));
    this.idle = replied;
    const reply = await replied;
    // A new worker would have to load again, so it is worth waiting that long for this one.
    if (question.job === "load") this.#graceMs = Math.max(this.#graceMs, performance.now() - start);
    return reply;
  }

  /** Loading is left to finish, since the next question needs it too. */
  abandonJob(): void {
    if (!this.#job || this.#isLoading) return;
    const timer = setTimeout(() => this.end(), this.#graceMs);
    void this.idle.then(() => clearTimeout(timer));
  }

  end(): void {
    this.#receive({ crash: "it was cancelled" });
  }

  #receive(reply: Reply): void {
    if ("crash" in reply) {
      this.#worker.terminate();
      this.isAlive = false;
    }
    this.#job?.settle(reply);
    this.#job = undefined;
  }
}
