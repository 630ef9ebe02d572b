import { createContentstackTools } from "@contentstack-webmcp/core";
import { defineRoute, WebMcpError } from "@contentstack-webmcp/server";
import { remoteMcp } from "@contentstack-webmcp/server/mcp";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { captureConsole, listen, setUp } from "../../../test-support/index.ts";
import { connectMcp } from "./mcp-client.ts";

const name = "contentstack_search_entries";
const INPUTS = [{ query: "tent", limit: "2" }, { query: "zzyzx" }, {}];
const heardOver = (transport) =>
  [
    { outcome: "ok", results: 2 },
    { outcome: "ok", results: 0, missing: ["zzyzx"] },
    { outcome: "error" },
  ].map((end, index) => ({
    name,
    input: INPUTS[index],
    transport,
    durationMs: expect.any(Number),
    ...end,
  }));

test("onToolCall hears the same of a search over every transport, once", async () => {
  const onToolCall = vi.fn();
  const { config, handler } = await setUp({ mcp: remoteMcp(), onToolCall });
  const heard = () => onToolCall.mock.calls.splice(0).flat();

  const [direct] = await createContentstackTools(config);
  for (const input of INPUTS) await direct.execute(input);
  expect(heard()).toEqual(heardOver("webmcp"));

  const inPage = vi.fn();
  const proxy = `${await listen(handler)}/api/contentstack`;
  const [proxied] = await createContentstackTools({ proxy, onToolCall: inPage });
  for (const input of INPUTS) expect(await proxied.execute(input)).toEqual(await direct.execute(input));
  expect(inPage.mock.calls.flat()).toEqual(heardOver("webmcp"));
  expect(heard().filter(({ transport }) => transport !== "webmcp")).toEqual(heardOver("http"));

  const client = await connectMcp(handler);
  for (const input of INPUTS) await client.callTool({ name, arguments: input });
  expect(heard()).toEqual(heardOver("mcp"));
});

test("onToolCall hears which words deep research did not find", async () => {
  const onToolCall = vi.fn();
  const site = { name: "Fernway", url: "https://fernway.example", fetch: async () => new Response("") };
  const { handler } = await setUp({ mcp: remoteMcp({ deepResearch: true }), site, onToolCall });
  await (await connectMcp(handler)).callTool({ name: "search", arguments: { query: "tent zzyzx" } });
  expect(onToolCall.mock.calls).toMatchObject([[{ name: "search", missing: ["zzyzx"] }]]);
});

test("a hook that rejects fails no call, and a serverless host waits for it", async () => {
  captureConsole("error");
  const waitUntil = vi.fn();
  const { request } = await setUp({ waitUntil, onToolCall: () => Promise.reject(new Error("hook")) });
  expect((await request("/entry-by-url?url=/about")).status).toBe(200);
  await expect(waitUntil.mock.lastCall[0]).resolves.toBeUndefined();
});

test("a custom route with a description is also a remote tool", async () => {
  const stock = defineRoute({
    description: "Units in stock.",
    annotations: { openWorldHint: true },
    input: v.object({ sku: v.string() }),
    handler({ sku }) {
      if (sku === "gone") throw new WebMcpError("not_found", "No such product.");
      if (sku === "crash") throw new Error("password");
      return { results: [{ sku, units: 3 }] };
    },
  });
  const onToolCall = vi.fn();
  const customRoutes = { "/shop/stock": stock, "/internal": defineRoute({ handler: () => 1 }) };
  const { handler, request } = await setUp({ mcp: remoteMcp(), customRoutes, onToolCall, onRequest() {} });
  const client = await connectMcp(handler);
  const { tools } = await client.listTools();
  expect(tools.filter((tool) => !tool.name.startsWith("contentstack_"))).toMatchObject([
    {
      name: "shop_stock",
      description: "Units in stock.",
      inputSchema: { required: ["sku"] },
      annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: true },
    },
  ]);
  const call = async (input) =>
    (await client.callTool({ name: "shop_stock", arguments: input })).content[0].text;
  expect(await call({ sku: "a" })).toBe(await (await request("/shop/stock?sku=a")).text());
  expect(onToolCall.mock.calls.flat()).toMatchObject(
    ["mcp", "http"].map((transport) => ({ name: "shop_stock", input: { sku: "a" }, results: 1, transport })),
  );
  expect(await call({})).toBe("sku is required.");
  expect(await call({ sku: "gone" })).toBe("No such product.");
  expect(await call({ sku: "crash" })).not.toContain("password");
});

test.each([name, "fetch", "two words"])("a custom tool cannot be named %j", async (taken) => {
  const customRoutes = { "/mine": defineRoute({ name: taken, description: "Mine.", handler: () => 1 }) };
  await expect(setUp({ customRoutes })).rejects.toThrow("give /mine a name");
});
