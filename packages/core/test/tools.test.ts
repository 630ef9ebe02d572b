import {
  callRoute,
  createContentstackTools,
  defineTool,
  isWebMcpSupported,
  registerContentstackTools,
  registerToolSafely,
} from "@contentstack-webmcp/core";
import { defineRoute } from "@contentstack-webmcp/server";
import * as v from "valibot";
import { expect, onTestFinished, test, vi } from "vitest";
import { captureConsole, listen, setUp } from "../../../test-support/index.ts";

// Registration and the page's lifecycle are tested in Chromium, under e2e/.

const byName = async (options, name) =>
  (await createContentstackTools(options)).find((tool) => tool.name === `contentstack_${name}`);
const textOf = ({ content }) => content[0].text;

test("during server rendering, registering does nothing", async () => {
  const log = captureConsole("error");
  expect(isWebMcpSupported()).toBe(false);
  expect(await registerContentstackTools({})).toEqual([]);
  expect(await registerToolSafely(defineTool({ name: "a", description: "A", execute: () => "" }))).toBe(
    false,
  );
  expect(log).not.toHaveBeenCalled();
});

test.each([
  ["search_entries", { query: "C++ & café #1 東京 tent" }],
  ["search_entries", { query: 2025 }],
  ["search_entries", { query: '{"looks":"like JSON"}' }],
  ["search_entries", { query: { $ne: "" } }],
  ["search_entries", { query: true }],
  ["search_entries", { query: "tent", limit: null, locale: undefined }],
  ["search_entries", { query: "tent", variants: "cs_personalize_0_0" }],
  ["search_entries", { query: "tent", format: "json" }],
  ["search_entries", ["tent"]],
  ["search_entries", undefined],
  ["list_entries", { contentType: "product", filters: [{ field: "in_stock", value: true }], sort: "price" }],
  ["get_entry_by_url", { url: "/nowhere" }],
])("both modes answer %s %j alike", async (name, input) => {
  const { config, handler } = await setUp();
  const proxy = `${await listen(handler)}/api/contentstack/`;
  const [direct, proxied] = await Promise.all(
    [config, { proxy }].map(async (options) => (await byName(options, name)).execute(input)),
  );
  expect(proxied).toEqual(direct);
});

test.each([
  ["a web page", () => new Response("<html>"), /check the proxy setting/],
  ["another API's JSON", () => Response.json({ hello: 1 }), /check the proxy setting/],
  ["a gateway's error", () => new Response("Bad gateway", { status: 502 }), /status 502/],
])("a proxy path that serves %s gives an error that says so", async (_, fetch, message) => {
  const result = await (await byName({ proxy: await listen(fetch) }, "list_types")).execute({});
  expect([result.isError, textOf(result)]).toEqual([true, expect.stringMatching(message)]);
});

test("onToolCall hears each outcome, and cannot fail a call", async () => {
  captureConsole("error");
  const onToolCall = vi.fn(() => {
    throw new Error("hook");
  });
  const tool = await byName({ ...(await setUp()).config, onToolCall }, "get_entry_by_url");
  expect(textOf(await tool.execute({ url: "/about" }))).toContain("# About");
  await tool.execute({});
  await tool.execute({ url: "/faq" }, { signal: AbortSignal.abort() });
  expect(onToolCall.mock.calls.flat()).toEqual(
    ["ok", "error", "cancelled"].map((outcome) => ({
      name: tool.name,
      input: expect.any(Object),
      transport: "webmcp",
      durationMs: expect.any(Number),
      outcome,
    })),
  );
});

test("callRoute gives a custom route's data, or throws its error", async () => {
  const double = defineRoute({
    input: v.object({ numbers: v.array(v.number()) }),
    handler: ({ numbers }) => numbers.map((n) => n * 2),
  });
  const { handler } = await setUp({ customRoutes: { "/double": double } });
  const url = `${await listen(handler)}/api/contentstack/double`;
  expect(await callRoute(url, { numbers: [1, 2] })).toEqual([2, 4]);
  expect(await callRoute(`${url}?numbers=3`)).toEqual([6]);
  await expect(callRoute(url)).rejects.toMatchObject({
    code: "invalid_input",
    message: "numbers is required.",
  });
});

test("a browser that can wait for late tools is told to, before their code has loaded", async () => {
  const modelContext = { registerTool: vi.fn(), waitForToolsUntil: vi.fn() };
  vi.stubGlobal("document", { modelContext });
  vi.stubGlobal("addEventListener", () => {});
  onTestFinished(() => vi.unstubAllGlobals());
  void registerContentstackTools({ proxy: "/api/contentstack" });
  expect(modelContext.registerTool).not.toHaveBeenCalled();
  await modelContext.waitForToolsUntil.mock.calls[0][0];
  expect(modelContext.registerTool).toHaveBeenCalledTimes(6);
});
