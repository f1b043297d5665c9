import { reason } from "../text";
import { jobs, type Question, type Reply } from "./jobs";

async function replyTo({ job, args }: Question): Promise<Reply> {
  try {
    return { answer: await (jobs[job] as (...args: unknown[]) => unknown)(...args) };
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
