import { setTimeout as sleep } from "node:timers/promises";
import type { HttpBindings } from "@hono/node-server";
import type { Context, MiddlewareHandler, Next } from "hono";
import { badApiKey, badToken, CdaError, invalid } from "./errors.ts";
import { respond } from "./json.ts";

const page = (title: string, status: number): Response =>
  respond(`<!doctype html><html><body><h1>${title}</h1></body></html>`, "text/html", status);

function rateLimited(): Response {
  const response = new CdaError(429, 429, "Rate limit exceeded.").toResponse();
  response.headers.set("retry-after", "1");
  return response;
}

const ANSWERS = {
  401: () => badToken().toResponse(),
  412: () => badApiKey().toResponse(),
  422: () =>
    invalid("query", "Failed to fetch entries. Please try again with valid parameters.").toResponse(),
  429: rateLimited,
  500: () => new CdaError(500, 500, "Internal server error.").toResponse(),
  502: () => page("Bad Gateway", 502),
  503: () => new CdaError(503, 503, "Service unavailable.").toResponse(),
  html: () => page("Sign in to this network", 200),
};
const BROKEN_CONNECTIONS = ["hang", "reset", "cutoff"] as const;

export type FaultKind = keyof typeof ANSWERS | (typeof BROKEN_CONNECTIONS)[number];

export interface FaultOptions {
  /** How many requests fail. Left out: all of them, until `recover()`. */
  times?: number;
  /** Only requests whose path contains this. */
  path?: string;
  /** How many matching requests succeed first. */
  skip?: number;
}

/** The rate limit, and delays and failures on demand. */
export class Faults {
  #rules: ({ kind: FaultKind } & Required<FaultOptions>)[] = [];
  #delayMs: number;
  #window = { second: 0, requests: 0 };

  constructor(
    readonly latencyMs: number,
    readonly rateLimit = Number.POSITIVE_INFINITY,
  ) {
    this.#delayMs = latencyMs;
  }

  delay(ms: number): void {
    if (!(ms >= 0)) throw new Error("Give the delay in milliseconds.");
    this.#delayMs = ms;
  }

  fail(kind: FaultKind, { times = Number.POSITIVE_INFINITY, path = "", skip = 0 }: FaultOptions = {}): void {
    const kinds = [...Object.keys(ANSWERS), ...BROKEN_CONNECTIONS];
    if (!kinds.includes(String(kind))) throw new Error(`Unknown failure "${kind}". Use ${kinds.join(", ")}.`);
    this.#rules.push({ kind, times, path, skip });
  }

  recover(): void {
    this.#rules = [];
    this.#delayMs = this.latencyMs;
  }

  readonly middleware: MiddlewareHandler<{ Bindings: HttpBindings }> = async (c, next) => {
    const kind = this.#admit() ? this.#take(c.req.path) : 429;
    if (this.#delayMs > 0) await sleep(this.#delayMs, undefined, { ref: false });
    return kind === undefined ? next() : this.#answer(kind, c, next);
  };

  /** Files come from other hosts than the API, so only a failure that names their path reaches them. */
  readonly fileMiddleware: MiddlewareHandler<{ Bindings: HttpBindings }> = async (c, next) => {
    const rules = this.#rules.filter(({ path }) => path.startsWith("/files"));
    const kind = this.#take(c.req.path, rules);
    return kind === undefined ? next() : this.#answer(kind, c, next);
  };

  async #answer(kind: FaultKind, c: Context<{ Bindings: HttpBindings }>, next: Next): Promise<Response> {
    if (kind in ANSWERS) return ANSWERS[kind as keyof typeof ANSWERS]();

    const { outgoing } = c.env;
    if (kind === "reset") outgoing.socket?.resetAndDestroy();
    if (kind === "cutoff") {
      await next();
      const body = Buffer.from(await c.res.arrayBuffer());
      outgoing.writeHead(c.res.status, {
        ...Object.fromEntries(c.res.headers),
        "access-control-allow-origin": "*",
      });
      outgoing.write(body.subarray(0, body.length >> 1), () => outgoing.destroy());
    }
    // Never settles, so that nothing more is written to the connection.
    return new Promise<never>(() => {});
  }

  /** Counts a request in this second of the clock, and says whether it is within the limit. */
  #admit(): boolean {
    const second = Math.floor(Date.now() / 1000);
    if (second !== this.#window.second) this.#window = { second, requests: 0 };
    this.#window.requests++;
    return this.#window.requests <= this.rateLimit;
  }

  #take(path: string, rules = this.#rules): FaultKind | undefined {
    for (const rule of rules) {
      if (rule.times <= 0 || !path.includes(rule.path) || rule.skip-- > 0) continue;
      rule.times--;
      return rule.kind;
    }
    return undefined;
  }
}
