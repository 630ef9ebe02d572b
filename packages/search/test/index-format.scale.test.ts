import { readFileSync } from "node:fs";
import { createCdaClient } from "@contentstack-webmcp/cda-queries";
import { updateIndex } from "@contentstack-webmcp/search";
import { createOpenSearchIndex } from "@contentstack-webmcp/search/opensearch";
import { createSite } from "@contentstack-webmcp/tools";
import { Client } from "@opensearch-project/opensearch";
import { expect, onTestFinished, test } from "vitest";
import { entryRequests } from "../../../test-support/index.ts";
import { expectHuts, expectHutsToSync, hut, startHuts } from "./huts.ts";

// Sites run indexes like this one, so never write the fixture again. A new format gets one beside it.
const { index, definition, records } = JSON.parse(
  readFileSync(new URL("fixtures/index-format-2.json", import.meta.url), "utf8"),
);

test("an index of format 2 answers, syncs, and stays until format 3 has been served", async () => {
  const client = new Client({ node: process.env.OPENSEARCH_URL });
  onTestFinished(async () => {
    await client.indices.delete({ index: "huts*" });
    await client.close();
  });
  await client.indices.create({ index, body: definition });
  const body = records.flatMap(({ _id, record }) => [{ index: { _id } }, record]);
  await client.bulk({ index, refresh: true, body });
  const { cda, warn, config } = await startHuts();
  const searchIndex = createOpenSearchIndex({ client, name: "huts" });
  const site = createSite({ ...config, searchIndex });

  await expectHuts(site);
  expect((await site.call("/entry-by-url", { url: "/thanks" })).data.title).toBe("Thank you");
  // It was written without asking the site, so each locale is scanned once for closed pages.
  expect(
    entryRequests(cda)
      .map(({ params }) => params.locale)
      .sort(),
  ).toEqual(["en-us", "fr"]);
  await expectHutsToSync(site, cda);

  // More than are ranked here, so that OpenSearch counts the rest by a field which format 2 lacks.
  for (let at = 0; at < 30; at++) cda.publish("hut", hut(`bothy${at}`, `Bothy ${at}`, "Stone walls."));
  async function countBothies() {
    await site.refresh();
    return (await site.call("/search", { query: "bothy" })).data.total;
  }
  expect(await countBothies()).toBe(30);

  const update = async () => [
    (await updateIndex(createCdaClient(config), searchIndex)).rebuilt,
    (await client.indices.exists({ index })).body,
    await countBothies(),
  ];
  expect(await update()).toEqual([true, true, 30]);
  expect(await update()).toEqual([false, false, 30]);
  expect(warn.mock.calls).toEqual([]);
}, 120_000);
