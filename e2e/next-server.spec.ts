import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { TENT } from "./support/calls.ts";
import { demoUrl, expect, test } from "./support/test.ts";

test("a custom tool calls a custom route", async ({ agent }) => {
  await agent.open("/shop");
  await expect.poll(() => agent.tools()).toContain("weigh_kit");
  const kit = JSON.parse(await agent.call("weigh_kit", { urls: [TENT, TENT] }));
  expect(kit).toEqual({ items: ["Ridgeline 2 tent", "Ridgeline 2 tent"], grams: 2960, euros: 778 });
  expect(JSON.parse(await agent.call("weigh_kit", { urls: [TENT] }))).toMatchObject({ grams: 1480 });
  expect(await agent.refusal("weigh_kit", { urls: [TENT, "/shop/nothing"] })).toContain('"/shop/nothing"');
  expect(await agent.refusal("weigh_kit", { urls: [TENT, "/faq"] })).toContain('"/faq" is not a product');
  expect(await agent.refusal("weigh_kit", { urls: [] })).toContain("urls");
});

test("a remote MCP client gets the browser's answer, with absolute links", async ({ agent, baseURL }) => {
  await agent.open("/");
  const client = new Client({ name: "e2e", version: "1.0.0" });
  await client.connect(new StreamableHTTPClientTransport(new URL("/api/contentstack/mcp", baseURL)));
  const { content } = await client.callTool({
    name: "contentstack_get_entry_by_url",
    arguments: { url: TENT },
  });
  await client.close();
  const inBrowser = await agent.call("get_entry_by_url", { url: TENT });
  expect(content).toEqual([{ type: "text", text: inBrowser.replace(/(?<=^|\]\()\//g, `${baseURL}/`) }]);
});

test("a product's page and the tools give the shop service's stock", async ({ agent, page }) => {
  // The CMS says that it is out of stock.
  const headlamp = "/shop/glowworm-headlamp";
  await agent.open(headlamp);
  await expect(page.locator(".buy")).toContainText("Units in stock: 6");
  await expect(page.getByRole("button", { name: "Add to basket" })).toBeEnabled();
  expect(await agent.call("get_current_page")).toMatch(/In stock: yes.*Units in stock: 6\b/is);
  expect(await (await page.request.get(`${headlamp}.md`)).text()).toContain("Units in stock: 6");

  const list = async (input: object): Promise<string[] | null> =>
    (await agent.call("list_entries", { contentType: "product", ...input })).match(/\/shop\/[\w-]+/g);
  const soldOut = "/shop/scree-walking-boots";
  expect(await list({ filters: [{ field: "in_stock", op: "eq", value: false }] })).toEqual([soldOut]);
  expect(await list({ sort: "units_in_stock", limit: 3 })).toEqual([
    soldOut,
    "/shop/ember-down-quilt",
    headlamp,
  ]);
});

test("the tools search and read the PDF that a product's page offers", async ({ agent, page }) => {
  await agent.open("/shop/kettlewick-stove");
  const url = await page.getByRole("link", { name: "Kettlewick stove manual" }).getAttribute("href");
  // Files are read behind calls.
  const search = (): Promise<string> => agent.call("search_entries", { query: "sooty flame" });
  await expect.poll(search, { timeout: 20_000 }).toContain(url);
  expect(await search()).toMatch(/(?=.*Page 3)(?=.*air holes)(?=.*\/shop\/kettlewick-stove)/s);
  expect(await agent.call("get_entry_by_url", { url })).toMatch(/## Page 2.*KW-417.*## Page 3.*PLOVER-62/s);
});

test("the tools know the footer that the site's code prints", async ({ agent, page }) => {
  await agent.open("/");
  const sentence = await page.locator(".site > footer p").innerText();
  const hits = await agent.call("search_entries", { query: "demo nothing for sale" });
  expect(hits).toMatch(/^- Contact details and footer \| sys_pages footer$/m);
  expect(await agent.call("get_entry_by_uid", { contentType: "sys_pages", uid: "footer" })).toContain(
    sentence,
  );
});

test("the kill switch closes the routes", async ({ request }) => {
  const route = "/api/contentstack/content-types";
  expect((await request.get(route)).status()).toBe(200);
  const closed = await request.get(demoUrl("next", "off") + route);
  expect(closed.ok()).toBe(false);
  expect(await closed.json()).toEqual({ error: { code: expect.any(String), message: expect.any(String) } });
});

test("the server renders pages, their language and a real 404", async ({ request }) => {
  const html = await (await request.get(`/fr-fr${TENT}`)).text();
  expect(html).toContain('<html lang="fr-fr"');
  expect(html).toContain("<h1>Tente Ridgeline 2</h1>");
  expect((await request.get("/nowhere")).status()).toBe(404);
});
