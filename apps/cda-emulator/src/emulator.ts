import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { cors } from "hono/cors";
import { AssetFiles } from "./asset-files.ts";
import { Cdn } from "./cdn.ts";
import { type Controls, controlApi, createControls } from "./controls.ts";
import { type ApiOptions, CREDENTIALS, deliveryApi } from "./delivery-api.ts";
import { Faults } from "./faults.ts";
import { demoStackDir, readExport } from "./read-export.ts";
import { type LoggedRequest, logRequests } from "./request-log.ts";
import { Store } from "./store.ts";
import { Sync } from "./sync.ts";
import type { StackData } from "./types.ts";

export interface EmulatorOptions extends ApiOptions {
  /** An export's folder, or a stack in memory. Left out: the demo stack. */
  stack?: string | StackData;
  /** Left out: a free one. */
  port?: number;
  /** Added to every answer. */
  latencyMs?: number;
  /** How many requests each second of the clock admits. Left out: no limit. */
  rateLimit?: number;
}

export interface Emulator extends Controls {
  /** Such as `http://127.0.0.1:4010/v3`. */
  endpoint: string;
  /** Ready for the SDK, or for the `stack` of a config. */
  stack: typeof CREDENTIALS & { endpoint: string };
  /** The latest requests under `/v3` and `/files`, oldest first, without preflights. */
  requests: LoggedRequest[];
  close(): Promise<void>;
}

const HOST = "127.0.0.1";

/**
 * Serves a stack on loopback as Contentstack's Content Delivery API would.
 *
 * @example
 * const cda = await startEmulator();
 * const { entries } = await contentstack.stack(cda.stack).contentType("article").entry().find();
 * await cda.close();
 */
export async function startEmulator(options: EmulatorOptions = {}): Promise<Emulator> {
  const { stack = demoStackDir, port = 0 } = options;
  const data = typeof stack === "string" ? readExport(stack) : stack;
  // Node's own limit would answer a long URL with 431 before the CDA's 414 applies.
  const server = createServer({ maxHeaderSize: 2 ** 20, keepAliveTimeout: 120_000 });
  const origin = await listen(server, port);
  const close = (): Promise<void> =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  try {
    const endpoint = `${origin}/v3`;
    const files = new AssetFiles(origin, data.assetFiles);
    const handles = serve(server, new Store(files.withLocalUrls(data)), files, options);
    return { ...handles, endpoint, stack: { ...CREDENTIALS, endpoint }, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function listen(server: Server, port: number): Promise<string> {
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "EADDRINUSE") throw cause;
    throw new Error(`Port ${port} is in use. Stop what listens there, or choose another port.`, { cause });
  }
  return `http://${HOST}:${(server.address() as AddressInfo).port}`;
}

function serve(
  server: Server,
  store: Store,
  files: AssetFiles,
  options: EmulatorOptions,
): Controls & Pick<Emulator, "requests"> {
  const sync = new Sync(store);
  const cdn = new Cdn(store);
  const faults = new Faults(options.latencyMs ?? 0, options.rateLimit);
  const requests: LoggedRequest[] = [];
  const controls = createControls(cdn, sync, files, faults, requests);
  const log = logRequests(requests);
  const app = new Hono<{ Bindings: HttpBindings }>()
    .route("/__emulator", controlApi(controls, requests))
    .use(cors({ allowMethods: ["GET"] }))
    .use("/files/*", log, faults.fileMiddleware)
    .route("/files", files.api(store))
    .use("/v3/*", log, faults.middleware)
    .route("/v3", deliveryApi(cdn, sync, options));
  // The code under test shares this process, so Request and Response must stay Node's own.
  server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  return { ...controls, requests };
}
