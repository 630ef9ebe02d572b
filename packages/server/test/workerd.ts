import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { startEmulator } from "cda-emulator";
import { execa } from "execa";
import { Miniflare } from "miniflare";
import { onTestFinished } from "vitest";

const root = resolve(import.meta.dirname, "../../..");
const manual = readFileSync(join(root, "docs/frameworks.md"), "utf8").split("## Cloudflare Workers")[1];
const example = (language) => new RegExp(`\`\`\`${language}\n//.*\n([^\`]*)`).exec(manual)[1];

/** Bundles the Worker of the docs with wrangler. Its config is the variable CONFIG. */
export async function bundleWorker(name, { edit = (code) => code, ...overrides } = {}) {
  const cwd = join(root, ".cache/workers", name);
  const settings = { ...JSON.parse(example("jsonc")), ...overrides };
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, "wrangler.json"), JSON.stringify(settings));
  writeFileSync(join(cwd, "worker.ts"), edit(example("ts")));
  writeFileSync(
    join(cwd, "contentstack-webmcp.config.ts"),
    'import { env } from "cloudflare:workers"; export default JSON.parse((globalThis.process?.env ?? env).CONFIG);',
  );
  // The banner would look for updates online.
  const env = { WRANGLER_SEND_METRICS: "false", WRANGLER_HIDE_BANNER: "true", WRANGLER_LOG_PATH: cwd };
  const options = ["--dry-run", "--outdir", "out", "--tsconfig", join(root, "tsconfig.json")];
  await execa("wrangler", ["deploy", ...options], { cwd, env, preferLocal: true });
  return {
    modules: [{ type: "ESModule", path: join(cwd, "out/worker.js") }],
    modulesRoot: cwd,
    compatibilityDate: settings.compatibility_date,
    compatibilityFlags: settings.compatibility_flags,
  };
}

/** Local workerd lets a request run on when its visitor leaves, so a Worker in front does the cancelling. */
const FRONT = `
  let isCancelled = false;
  export default {
    async fetch(request, { PROXY }) {
      if (request.url.endsWith("/cancel")) return Response.json((isCancelled = true));
      if (!request.headers.has("x-cancellable")) return PROXY.fetch(request);
      const visitor = new AbortController();
      const answer = PROXY.fetch(request, { signal: visitor.signal }).catch(() => Response.json("cancelled"));
      while (!isCancelled) await scheduler.wait(5);
      visitor.abort();
      return answer;
    },
  };`;

/** A new isolate and its emulator, for one test. `prepare` gives more of the config. */
export async function startWorker(bundle, { stack = undefined, prepare = undefined, ...overrides } = {}) {
  const cda = await startEmulator({ stack });
  const config = { contentTypes: "pages", stack: cda.stack, ...overrides };
  const CONFIG = JSON.stringify({ ...config, ...(await prepare?.(config)) });
  const logs = [];
  const workerd = new Miniflare({
    cf: false,
    host: "127.0.0.1",
    handleRuntimeStdio(...streams) {
      for (const stream of streams) stream.on("data", (text) => logs.push(String(text)));
    },
    workers: [
      { modules: true, script: FRONT, compatibilityDate: "2026-04-01", serviceBindings: { PROXY: "proxy" } },
      { ...bundle, name: "proxy", bindings: { CONFIG } },
    ],
  });
  onTestFinished(async () => {
    await workerd.dispose();
    await cda.close();
  });
  const base = `${await workerd.ready}api/contentstack`;
  const request = (path, init = {}) => fetch(base + path, init);
  const json = async (path, init = {}) => (await request(path, init)).json();

  /** Starts a call, and gives the function that cancels it. */
  function startCall(path) {
    const answer = json(path, { headers: { "x-cancellable": "1" } });
    return () => request("/cancel").then(() => answer);
  }
  return { cda, base, logs, request, json, startCall };
}
