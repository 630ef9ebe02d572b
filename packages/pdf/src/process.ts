import { type ChildProcess, spawn } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { FileText } from "@contentstack-webmcp/cda-queries";
import { LIMITS } from "./limits.ts";

export type Extracted = Awaited<ReturnType<FileText["extract"]>>;

/** The child's answer. A child that is spent must not get another file. */
export interface Reply {
  extracted: Extracted;
  isSpent: boolean;
}

/** A start costs more than most files do, so the child waits this long for the next. */
const IDLE_MS = 5000;

const TOO_SLOW = { problem: `it took more than ${LIMITS.seconds} s` };

const failure = (cause: unknown): Extracted => ({
  problem: `its reader failed: ${cause instanceof Error ? cause.message : cause}`,
  mayPass: true,
});

function findScript(): string {
  // Next.js picks the files to deploy by reading this code: with webpack the first form, with Turbopack the second.
  const script = join(dirname(fileURLToPath(import.meta.url)), "../reader/guard.js");
  if (existsSync(script)) return script;
  try {
    return realpathSync(createRequire(import.meta.url).resolve("../reader/guard.js"));
  } catch {
    throw new Error(
      "keep @contentstack-webmcp/pdf out of the bundle, in Next.js with serverExternalPackages",
    );
  }
}

function spawnReader(): ChildProcess {
  return spawn(process.execPath, [findScript(), JSON.stringify(LIMITS)], {
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    serialization: "advanced",
    // The site's own options may load a debugger or a monitoring agent.
    env: { ...process.env, NODE_OPTIONS: "--disallow-code-generation-from-strings" },
    windowsHide: true,
  });
}

/** A child process that reads one file at a time. */
class Reader {
  isAlive = true;
  readonly #child = spawnReader();
  #answer?: (extracted: Extracted) => void;
  #timer?: NodeJS.Timeout;

  constructor() {
    this.#child
      .on("message", ({ extracted, isSpent }: Reply) =>
        isSpent ? this.#stop(extracted) : this.#rest(extracted),
      )
      .on("error", (error) => this.#stop(failure(error)))
      .on("exit", (code, signal) => this.#stop(failure(signal ?? `exit code ${code}`)));
    this.#child.unref();
    this.#child.channel?.unref();
  }

  read(bytes: Uint8Array): Promise<Extracted> {
    clearTimeout(this.#timer);
    // This timer is also what keeps the site's process alive until the answer comes.
    this.#timer = setTimeout(() => this.#stop(TOO_SLOW), LIMITS.seconds * 1000);
    return new Promise((resolve) => {
      this.#answer = resolve;
      // A child that could not be started has no channel, and reports why in an event.
      if (this.#child.connected) this.#child.send(bytes);
    });
  }

  #rest(extracted: Extracted): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#stop(), IDLE_MS).unref();
    this.#finish(extracted);
  }

  #stop(extracted?: Extracted): void {
    clearTimeout(this.#timer);
    this.isAlive = false;
    this.#child.kill("SIGKILL");
    if (extracted) this.#finish(extracted);
  }

  #finish(extracted: Extracted): void {
    this.#answer?.(extracted);
    this.#answer = undefined;
  }
}

let reader: Reader | undefined;
let queue: Promise<unknown> = Promise.resolve();

function read(bytes: Uint8Array): Promise<Extracted> {
  if (!reader?.isAlive) reader = new Reader();
  return reader.read(bytes);
}

/** Files take turns in one child, so that the limit on memory holds for the whole site. */
export function extractInProcess(bytes: Uint8Array): Promise<Extracted> {
  const result = queue.then(() => read(bytes)).catch(failure);
  queue = result.then(() => {});
  return result;
}
