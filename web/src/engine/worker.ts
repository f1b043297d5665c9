import { reason } from "../text";
import { jobs, type Question, type Reply } from "./jobs";

async function replyTo({ module, compiled, job, args }: Question): Promise<Reply> {
  try {
    // This does nothing after the first time.
    jobs[module].initSync({ module: compiled });
    const work = Reflect.get(jobs[module], job) as (...args: unknown[]) => unknown;
    return { answer: await work(...args) };
  } catch (error) {
    const isCrash = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    return isCrash
      ? { crash: "the work broke off, most likely for want of memory; try something smaller" }
      : { refusal: reason(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  void replyTo(data).then((reply) => postMessage(reply));
});
