// Work goes to a worker, and newer work cancels older.
//
// A busy worker hears no messages, so the only way to stop one is to end it. The next question
// then starts another from the module that is already compiled.

import { reason, sentence } from "../text";
import type { Jobs, Question, Reply } from "./jobs";
import { compiledModule } from "./module";

/** Asks a worker. Once the task is cancelled this throws, so no stale answer is ever drawn. */
export type Ask = <Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
) => Promise<Awaited<ReturnType<Jobs[Job]>>>;

/** A cancelled job gets this long to finish, which saves a worker's word list and tables. */
const GRACE_MS = 80;

export class Engine {
  #thread: Thread | undefined;
  #task = new AbortController();

  /** `stage` is marked busy while a task runs, and `refuse` is given the sentence if it fails. */
  constructor(
    private readonly stage: HTMLElement,
    private readonly refuse: (sentence: string) => void,
  ) {}

  /** Cancels the task before, and runs this one. */
  run(task: (ask: Ask, signal: AbortSignal) => Promise<void>): void {
    this.cancel();
    const { signal } = (this.#task = new AbortController());
    const ask = (job: keyof Jobs, ...args: unknown[]) => this.#answer({ job, args }, signal);
    this.stage.dataset.busy = "";
    task(ask as Ask, signal)
      .catch((error: unknown) => {
        if (!signal.aborted) this.refuse(sentence(reason(error)));
      })
      .finally(() => {
        if (!signal.aborted) delete this.stage.dataset.busy;
      });
  }

  cancel(): void {
    this.#task.abort();
    this.#thread?.abandonJob();
    delete this.stage.dataset.busy;
  }

  async #answer(question: Question, signal: AbortSignal): Promise<unknown> {
    await this.#thread?.idle;
    signal.throwIfAborted();
    if (!this.#thread?.isAlive) this.#thread = new Thread();
    const thread = this.#thread;
    const start = await thread.started;
    signal.throwIfAborted();
    const reply = "answer" in start ? await thread.reply(question) : start;
    signal.throwIfAborted();
    if ("answer" in reply) return reply.answer;
    throw new Error("refusal" in reply ? reply.refusal : reply.crash);
  }
}

/** One worker, which takes one question at a time. */
class Thread {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  #settle: ((reply: Reply) => void) | undefined;
  #isWorking = false;
  isAlive = true;
  readonly started = compiledModule().then((module) =>
    this.#post({ job: "start", args: [module] }),
  );
  idle: Promise<unknown> = this.started;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    this.#worker.onerror = () => this.#receive({ crash: "the engines could not be started" });
  }

  reply(question: Question): Promise<Reply> {
    this.#isWorking = true;
    const reply = this.#post(question);
    this.idle = reply;
    return reply;
  }

  abandonJob(): void {
    if (!this.#isWorking) return;
    const timer = setTimeout(() => this.#receive({ crash: "it was cancelled" }), GRACE_MS);
    void this.idle.then(() => clearTimeout(timer));
  }

  #post(question: Question): Promise<Reply> {
    this.#worker.postMessage(question);
    return new Promise((settle) => (this.#settle = settle));
  }

  #receive(reply: Reply): void {
    if ("crash" in reply) {
      this.#worker.terminate();
      this.isAlive = false;
    }
    this.#isWorking = false;
    this.#settle?.(reply);
  }
}
