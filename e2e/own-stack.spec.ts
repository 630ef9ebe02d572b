import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { generateStack, startEmulator } from "cda-emulator";
import {
  appFolder,
  buildDemo,
  type DemoBuild,
  freePort,
  outputFolder,
  startDemo,
} from "../scripts/demo-apps.ts";
import { listen } from "../scripts/listen.ts";
import type { Env } from "../scripts/processes.ts";
import type { Agent } from "./support/agent.ts";
import { cleanEnv, FIRST_PORT, SECRET_TOKEN } from "./support/demos.ts";
import { test as base, expect } from "./support/test.ts";

/** Another stack than the demo's, which takes `SECRET_TOKEN`, as env variables with a given prefix. */
const test = base.extend<{ stackEnv(prefix: string): Env }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async stackEnv({}, use) {
    const emulator = await startEmulator({ stack: generateStack({ entries: 8 }) });
    const gate = await listen((request) => {
      const { pathname, search } = new URL(request.url);
      const headers = new Headers(request.headers);
      headers.set("access_token", headers.get("access_token") === SECRET_TOKEN ? "demo" : "wrong");
      return fetch(new URL(pathname + search, emulator.endpoint), { method: request.method, headers });
    });
    const values = { API_KEY: "demo", DELIVERY_TOKEN: SECRET_TOKEN, ENVIRONMENT: "demo", ENDPOINT: gate.url };
    const named = (prefix: string) =>
      Object.entries(values).map(([name, value]) => [`${prefix}CONTENTSTACK_${name}`, value]);
    await use((prefix) => cleanEnv(Object.fromEntries(named(prefix))));
    await gate.stop();
    await emulator.close();
  },
});

async function browse(agent: Agent, build: DemoBuild): Promise<{ receivedToken: boolean }> {
  const server = await startDemo(build);
  const urls = new Set<string>();
  agent.page.on("request", (request) => urls.add(request.url()));
  try {
    await agent.open(server.url);
    const card = agent.page.locator(".cards a").first();
    const title = await card.innerText();
    await card.click();
    await expect(agent.page.locator("h1")).toHaveText(title);
    expect(await agent.call("get_current_page")).toContain(`# ${title}`);
    const fromSite = [...urls].filter((url) => url.startsWith(server.url));
    const bodies = await Promise.all(fromSite.map(async (url) => (await fetch(url)).text()));
    return { receivedToken: bodies.some((body) => body.includes(SECRET_TOKEN)) };
  } finally {
    await server.stop();
  }
}

test("the Next demo shows the stack in its env variables, and keeps the token", async ({
  agent,
  stackEnv,
}) => {
  const build: DemoBuild = {
    name: "next",
    variant: "on",
    port: await freePort(FIRST_PORT),
    env: stackEnv("NEXT_PUBLIC_"),
  };
  expect(await browse(agent, build)).toEqual({ receivedToken: false });

  // It was built with the token in its env too.
  const folder = join(appFolder("next"), outputFolder(build), "static");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(js|map)$/.test(name),
  );
  expect(files).not.toEqual([]);
  expect(files.filter((name) => readFileSync(join(folder, name), "utf8").includes(SECRET_TOKEN))).toEqual([]);
});

test("the Vite demo shows the stack in its env variables, with the token in the page", async ({
  agent,
  stackEnv,
}) => {
  const build: DemoBuild = {
    name: "vite",
    variant: "own",
    port: await freePort(FIRST_PORT),
    env: stackEnv("VITE_"),
  };
  await buildDemo(build);
  expect(await browse(agent, build)).toEqual({ receivedToken: true });
});
