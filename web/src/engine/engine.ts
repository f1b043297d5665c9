// Work goes to a worker, and newer work cancels older.

import { button, say } from "../dom";
import { DownloadError, OutdatedError } from "../download";
import { update } from "../offline";
import { reason, sentence } from "../text";
import type { Jobs, Question } from "./jobs";
import { modules } from "./modules";
import { Thread } from "./thread";

type Args<Job> = Job extends (...args: infer Args) => unknown ? Args : never;
type Answer<Job> = Job extends (...args: never) => infer Answer ? Awaited<Answer> : never;

/** Asks a worker. Once the task is cancelled this throws, so no stale answer is ever drawn. */
export type Ask = <Module extends keyof Jobs, Job extends keyof Jobs[Module]>(
  module: Module,
  job: Job,
  ...args: Args<Jobs[Module][Job]>
) => Promise<Answer<Jobs[Module][Job]>>;

type Task = (ask: Ask, signal: AbortSignal) => Promise<void>;

/** Where an engine's work shows. */
interface Outlet<Progress> {
  /** Marked busy while a task runs. */
  stage: HTMLElement;
  /** Takes the sentence if a task fails. A button to try again may follow it. */
  status: HTMLElement;
  /** How long an abandoned job may take to finish, before its worker is ended. */
  graceMs?: number;
  onFailure?: () => void;
  onProgress?: (progress: Progress) => void;
}

export class Engine<Progress = never> {
  #thread: Thread | undefined;
  #task = new AbortController();

  constructor(private readonly outlet: Outlet<Progress>) {}

  /** Cancels the task before, and runs this one. */
  run(task: Task): void {
    this.cancel();
    const { signal } = (this.#task = new AbortController());
    const ask = (module: keyof Jobs, job: string, ...args: unknown[]) =>
      this.#answer({ module, job, args }, signal);
    const busy = this.outlet.stage.dataset;
    busy.busy = "";
    task(ask as Ask, signal)
      .catch((error: unknown) => {
        if (!signal.aborted) this.#fail(error, task, signal);
      })
      .finally(() => {
        if (!signal.aborted) delete busy.busy;
      });
  }

  cancel(): void {
    this.#task.abort();
    this.#thread?.abandonJob();
    delete this.outlet.stage.dataset.busy;
  }

  /** Ends the worker, which frees its memory. The next question starts another. */
  release(): void {
    this.#thread?.end();
  }

  async #answer(question: Omit<Question, "compiled">, signal: AbortSignal): Promise<unknown> {
    const compiled = await modules[question.module]();
    await this.#thread?.idle;
    signal.throwIfAborted();
    if (!this.#thread?.isAlive) this.#thread = new Thread(this.outlet.graceMs);
    const reply = await this.#thread.reply({ ...question, compiled }, (progress) => {
      if (!signal.aborted) this.outlet.onProgress?.(progress as Progress);
    });
    signal.throwIfAborted();
    if ("answer" in reply) return reply.answer;
    throw new Error("refusal" in reply ? reply.refusal : reply.crash);
  }

  #fail(error: unknown, task: Task, signal: AbortSignal): void {
    const { status, onFailure } = this.outlet;
    say(status, sentence(reason(error)), "refusal");
    onFailure?.();
    if (!(error instanceof DownloadError)) return;
    const retry = () => {
      say(status, "");
      this.run(task);
    };
    const offer =
      error instanceof OutdatedError
        ? button({ class: "retry" }, () => void update(), "Update now")
        : button({ class: "retry" }, retry, "Try again");
    status.after(offer);
    addEventListener("online", retry, { signal });
    signal.addEventListener("abort", () => offer.remove());
  }
}
