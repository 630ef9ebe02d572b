import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createOpenSearchIndex } from "@contentstack-webmcp/search/opensearch";
import { createSite } from "@contentstack-webmcp/tools";
import { Client } from "@opensearch-project/opensearch";
import { generateStack, startEmulator } from "cda-emulator";
import getPort from "get-port";
import { afterAll, expect, test } from "vitest";
import { captureConsole, skipAhead } from "../../../test-support/index.ts";
import { CONFIG_FILE, configModule, root, runCli } from "./cli.ts";

const { OPENSEARCH_URL = "" } = process.env;
const openSearch = new Client({ node: OPENSEARCH_URL });
// Too many for `call` to index by itself.
const cda = await startEmulator({ stack: generateStack({ entries: 1000, chars: 200 }) });
afterAll(() => Promise.all([cda.close(), openSearch.close()]));

const publish = (uid: string, title: string) => cda.publish("article", { uid, title, url: `/${uid}` });

test("builds, updates and rebuilds the index that a server then searches", async () => {
  const built = await runCli(cda, ["index"], { env: { OPENSEARCH_URL } });
  expect(built.stdout).toMatch(/^Built the index\. It holds 1000 entries/);
  expect(built.stderr).toContain("1000/1000 entries");

  publish("fresh", "Quokka sighting");
  const updated = await runCli(cda, ["index", "--opensearch", OPENSEARCH_URL]);
  expect(updated.stdout).toMatch(/^Updated the index\. It holds 1001 entries/);
  expect((await runCli(cda, ["index", "--rebuild"], { env: { OPENSEARCH_URL } })).stdout).toMatch(/^Built/);

  const searchIndex = createOpenSearchIndex({ client: openSearch });
  const site = createSite({ stack: cda.stack, contentTypes: "pages", searchIndex });
  const { data, provisional } = await site.call("/search", { query: "quokka" });
  expect(provisional).toBeFalsy();
  expect(data).toMatchObject({ results: [{ uid: "fresh" }] });
}, 120_000);

test("upgrades an index of format 1, while the servers of both releases keep answering", async () => {
  const name = "contentstack-webmcp";
  await openSearch.indices.delete({ index: `${name}*` });
  const { index, definition, records } = JSON.parse(
    readFileSync(new URL("format-1.json", import.meta.url), "utf8"),
  );
  await openSearch.indices.create({ index, body: definition });
  await openSearch.bulk({
    index,
    refresh: true,
    body: records.flatMap(({ _id, record }) => [{ index: { _id } }, record]),
  });
  // What a server of that release asks for, and must find unchanged.
  const askAsFormat1 = async () => [
    (await openSearch.get({ index: name, id: "state" })).body._source.state.builtFor.split("/")[0],
    (await openSearch.count({ index: name, body: { query: { match: { text: "quokka" } } } })).body.count,
  ];
  publish("upgrade", "Numbat sighting");
  captureConsole("warn");
  const site = createSite({
    stack: cda.stack,
    contentTypes: "pages",
    searchIndex: createOpenSearchIndex({ client: openSearch }),
  });
  const search = async () => (await site.call("/search", { query: "numbat" })).data;

  let result;
  const upgrade = runCli(cda, ["index"], { env: { OPENSEARCH_URL } }).then((ended) => (result = ended));
  while (!result) {
    expect(await askAsFormat1()).toEqual(["1", 1]);
    expect((await search()).results).toMatchObject([{ uid: "upgrade" }]);
    await Promise.race([upgrade, sleep(100)]);
  }
  expect(result.stdout).toMatch(/^Built/);
  expect(await askAsFormat1()).toEqual(["1", 1]);
  skipAhead(31_000);
  expect(await search()).toMatchObject({ results: [{ uid: "upgrade" }], partial: undefined, total: 1 });

  expect((await runCli(cda, ["index"], { env: { OPENSEARCH_URL } })).stdout).toMatch(/^Updated/);
  expect((await openSearch.indices.exists({ index })).body).toBe(false);
}, 120_000);

test("uses the config's searchIndex, as call does", async () => {
  publish("rare", "Axolotl sighting");
  const index = `createOpenSearchIndex({ client: new Client({ node: "${OPENSEARCH_URL}" }), name: "cli-own" })`;
  const source = `
    import { Client } from ${JSON.stringify(join(root, "node_modules/@opensearch-project/opensearch/index.js"))};
    import { createOpenSearchIndex } from "@contentstack-webmcp/search/opensearch";
    ${configModule(cda, `contentTypes: "pages", searchIndex: ${index}`)}`;
  const tsconfig = JSON.stringify({ extends: join(root, "tsconfig.json") });
  const site = { files: { [CONFIG_FILE]: source, "tsconfig.json": tsconfig } };
  expect(await runCli(cda, ["index"], site)).toMatchObject({ stdout: expect.stringMatching(/^Built/) });
  expect((await openSearch.indices.existsAlias({ name: "cli-own.v3" })).body).toBe(true);
  const { stdout } = await runCli(cda, ["call", "search_entries", "query=axolotl"], site);
  expect(stdout).toContain("/rare");
  expect(stdout).not.toContain("partial");
}, 120_000);

test("says so when OpenSearch does not answer", async () => {
  const closed = `http://127.0.0.1:${await getPort({ host: "127.0.0.1" })}`;
  const { stderr, exitCode } = await runCli(cda, ["index", "--opensearch", closed]);
  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/search service failed.*ECONNREFUSED/s)]);
});
