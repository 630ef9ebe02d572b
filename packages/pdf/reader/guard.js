// The child process. It parses on a second thread, so that this one can always watch the memory.
// A thread's own limit would not do: it covers the heap, and a decompression bomb fills buffers.
// This folder is JavaScript because Node runs it as it is, beside the source and beside a build.
import { Worker } from "node:worker_threads";

/** @type {typeof import("../src/limits.ts").LIMITS} */
const limits = JSON.parse(process.argv[2] ?? "");
const parser = new Worker(new URL("./parser.js", import.meta.url), {
  workerData: limits,
  // V8 collects garbage sooner in a heap that it knows to be small.
  resourceLimits: { maxOldGenerationSizeMb: limits.memoryMb, maxYoungGenerationSizeMb: 8 },
});

/** @type {NodeJS.Timeout | undefined} */
let watch;

const usedShare = () => process.memoryUsage.rss() / 2 ** 20 / limits.memoryMb;
// `process.exit` would wait for the parser's thread.
const die = () => process.kill(process.pid, "SIGKILL");

/** @param {import("../src/process.ts").Reply} message */
function reply(message) {
  clearInterval(watch);
  process.send?.(message, () => message.isSpent && die());
}

function checkMemory() {
  if (usedShare() <= 1) return;
  reply({ extracted: { problem: `it needs more than ${limits.memoryMb} MB of memory` }, isSpent: true });
}

process.on("message", (/** @type {Uint8Array} */ bytes) => {
  watch = setInterval(checkMemory, 5);
  // PDF.js refuses a Buffer, and a view of part of one.
  const data = new Uint8Array(bytes);
  parser.postMessage(data, [data.buffer]);
});
process.on("disconnect", die);
// The site may have ended while this process was starting.
if (!process.connected) die();

// What one file leaves behind must not count against the next.
parser.on("message", (extracted) => reply({ extracted, isSpent: usedShare() > 0.7 }));
parser.on("error", ({ message }) =>
  reply({ extracted: { problem: `its reader failed: ${message}` }, isSpent: true }),
);
