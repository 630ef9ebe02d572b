import { createSite } from "@contentstack-webmcp/tools";
import { generateStack, startEmulator } from "cda-emulator";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { CONFIG_FILE, configModule, runCli } from "./cli.ts";

const cda = await startEmulator();
afterAll(() => cda.close());

const filters = [{ field: "price", op: "lt", value: 100 }];

test.each([
  [["search_entries", "query=coast path", "limit=2"], "/search", { query: "coast path", limit: 2 }],
  [["contentstack_get_entry_by_url", '{"url": "/?a=b"}'], "/entry-by-url", { url: "/" }],
  [
    ["list-entries", "content_type=product", `filters=${JSON.stringify(filters)}`],
    "/entries",
    { contentType: "product", filters },
  ],
])("call %j prints just what an agent gets", async (args, route, input) => {
  const { text } = await createSite({ stack: cda.stack, contentTypes: "pages" }).call(route, input);
  expect(await runCli(cda, ["call", ...args])).toMatchObject({ stdout: text, stderr: "", exitCode: 0 });
});

test.each([
  [["call", "get_entry_by_url", "url=/nowhere"], "No published page has that URL"],
  [["call", "get_current_page"], "browser tab only. Call contentstack_get_entry_by_url instead"],
  [["call", "navigate", "url=/"], "browser tab only"],
  [["call", "find"], 'There is no tool "find". Use one of: search_entries'],
  [["call", "search_entries", "tent"], '"tent" is not key=value'],
  [["call", "search_entries", "{query: tent}"], "not valid JSON"],
  [["index"], "set searchIndex in the config, --opensearch or OPENSEARCH_URL"],
  [["index", "--opensearch", "127.0.0.1:9200"], "must be a URL"],
])("%j fails with a reason", async (args, reason) => {
  const result = await runCli(cda, args);
  expect(result).toMatchObject({ stdout: "", stderr: expect.stringContaining(reason), exitCode: 1 });
});

test("runs a tool that is off, and says that agents lack it", async () => {
  const { stderr, exitCode } = await runCli(cda, ["call", "search_assets", "query=tent"]);
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining("Agents do not have this tool")]);
});

test("ends without indexing a large stack, even if the config holds the process open", async () => {
  const large = await startEmulator({ stack: generateStack({ entries: 5000, chars: 100 }) });
  onTestFinished(() => large.close());
  const source = `setInterval(() => {}, 1000); ${configModule(large, 'contentTypes: "pages"')}`;
  const args = ["call", "search_entries", "query=tent"];
  const { stdout, exitCode } = await runCli(large, args, { files: { [CONFIG_FILE]: source } });
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining("Coverage was partial")]);
  expect(large.requests.filter(({ params }) => params.asc)).toHaveLength(1);
});
