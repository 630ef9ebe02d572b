import { createProxyHandler } from "@contentstack-webmcp/server";
import { Hono } from "hono";
import { optInTools, readSettings, toConfig } from "../apps/demo-ui/src/config.ts";
import { listen } from "../scripts/listen.ts";
import { Agent, SNAPSHOT_TOOLS } from "./support/agent.ts";
import { BAD_CALLS, GOOD_CALLS } from "./support/calls.ts";
import { fixturePage, register } from "./support/fixture-site.ts";
import { test as base, demoUrl, expect } from "./support/test.ts";

// The Next demo is another site than the Vite one: it has stock, PDFs' text and a footer in its HTML.
// So the tabs are compared with a proxy that has the Vite demo's config.
const test = base.extend<{ viaProxy: Agent }>({
  async viaProxy({ agent, page }, use) {
    const settings = readSettings({ DEMO_EMULATOR: process.env.E2E_EMULATOR, DEMO_URL: demoUrl("vite") });
    const handler = createProxyHandler({ ...toConfig(settings), tools: optInTools });
    const app = new Hono().all("/api/contentstack/*", (c) => handler(c.req.raw)).route("/", fixturePage());
    const server = await listen(app.fetch);
    await page.goto(server.url);
    await register(page, { proxy: "/api/contentstack", tools: optInTools });
    await use(agent);
    await server.stop();
  },
});

/** Each site is on a port of its own, which some answers name. */
async function expectSameText(one: Agent, other: Agent): Promise<void> {
  const origins = [one, other].map(({ page }) => new URL(page.url()).host);
  const sites = new RegExp([...origins, new URL(demoUrl("vite")).host].join("|"), "g");
  for (const [method, calls] of [
    ["call", one.possible(GOOD_CALLS)],
    ["refusal", BAD_CALLS],
  ] as const) {
    for (const [tool, input] of calls) {
      const textOf = async (agent: Agent) => (await agent[method](tool, input)).replace(sites, "site");
      expect.soft(await textOf(one), `${tool} ${JSON.stringify(input)}`).toBe(await textOf(other));
    }
  }
}

const catalogueOf = async ({ page }: Agent) =>
  Object.fromEntries(
    (await page.webmcp.tools()).flatMap((tool) =>
      tool.name.startsWith("contentstack_") ? [[tool.name, tool]] : [],
    ),
  );

test("direct mode registers the proxy's tools and gives its text", async ({ viaProxy: proxy, context }) => {
  const direct = new Agent(await context.newPage());
  await direct.open(demoUrl("vite"));
  expect(await catalogueOf(direct)).toEqual(await catalogueOf(proxy));
  await expectSameText(direct, proxy);
});

test("a static build with a snapshot gives the proxy's text", async ({ viaProxy: proxy, context }) => {
  const tab = new Agent(await context.newPage(), SNAPSHOT_TOOLS);
  await tab.open(demoUrl("static"));
  await expectSameText(tab, proxy);
});

test("the Next demo has the same tools, and the same articles", async ({ viaProxy: proxy, context }) => {
  const next = new Agent(await context.newPage());
  await next.open(demoUrl("next"));
  expect(await catalogueOf(next)).toEqual(await catalogueOf(proxy));
  const input = { contentType: "article", limit: 20 };
  expect(await next.call("list_entries", input)).toBe(await proxy.call("list_entries", input));
  const read = { url: "/journal/vanoise-ibex" };
  expect(await next.call("get_entry_by_url", read)).toBe(await proxy.call("get_entry_by_url", read));
});
