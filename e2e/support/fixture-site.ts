import { join } from "node:path";
import type { ContentstackToolsOptions } from "@contentstack-webmcp/core";
import { createProxyHandler } from "@contentstack-webmcp/server";
import type { Page } from "@playwright/test";
import { type Emulator, type StackData, startEmulator } from "cda-emulator";
import { Hono } from "hono";
import { listen, singlePageApp } from "../../scripts/listen.ts";
import { fixtureFolder } from "./build-fixture.ts";

type Config = Parameters<typeof createProxyHandler>[0];

export const MODES = ["proxy", "direct"] as const;

export interface FixtureSite {
  url: string;
  emulator: Emulator;
  /** What a page passes to `registerContentstackTools` in each mode. */
  options: { proxy: { proxy: string }; direct: Config };
  close(): Promise<void>;
}

export const fixturePage = (): Hono => singlePageApp(join(fixtureFolder, "dist"));

interface Setup {
  /** Left out: the demo stack. */
  stack?: string | StackData;
  deliveryToken?: string;
  /** What else the site serves. */
  routes?: Hono;
}

/** Serves the fixture page at every path, with a proxy and an emulator of its own. */
export async function startFixtureSite(
  policy: Omit<Config, "stack">,
  { stack, deliveryToken = "demo", routes = new Hono() }: Setup = {},
): Promise<FixtureSite> {
  const emulator = await startEmulator({ stack });
  const config = { ...policy, stack: { ...emulator.stack, deliveryToken } };
  const handler = createProxyHandler(config);
  const app = new Hono()
    .all("/api/contentstack/*", (c) => handler(c.req.raw))
    .use("/forbidden", (c, next) => {
      c.header("permissions-policy", "tools=()");
      return next();
    })
    .route("/", routes)
    .route("/", fixturePage());
  const server = await listen(app.fetch);
  return {
    url: server.url,
    emulator,
    options: { proxy: { proxy: "/api/contentstack" }, direct: config },
    async close() {
      await server.stop();
      await emulator.close();
    },
  };
}

/** Registers the tools in the fixture page, and gives their names in order. */
export async function register(page: Page, options: ContentstackToolsOptions): Promise<string[]> {
  return (await page.evaluate((sent) => window.core.registerContentstackTools(sent), options)).sort();
}
