import { fileURLToPath } from "node:url";
import { createSite } from "@contentstack-webmcp/tools";
import { createSnapshotSite } from "@contentstack-webmcp/tools/internal";
import { expect, test } from "vitest";
import { entryRequests } from "../../../test-support/index.ts";
import { readerOf } from "../src/snapshot/server/location.ts";
import { openSnapshot } from "../src/snapshot/server/server-snapshot.ts";
import { expectHuts, expectHutsToSync, startHuts } from "./huts.ts";
import { serveFolder } from "./snapshot.ts";

// Sites have deployed files like these, so never write a fixture again. A new format gets one beside them.
// They hold the huts in English and French, and their delivery token is "demo".
const fixture = (name) => fileURLToPath(new URL(`fixtures/snapshot-${name}`, import.meta.url));

test.each(["format-1", "format-2"])("a tab opens a snapshot in %s", async (name) => {
  await expectHuts(createSnapshotSite({ snapshot: (await serveFolder(fixture(name))).url }));
});

test.each(["format-2", "format-2-encrypted"])("a server starts from a snapshot in %s", async (name) => {
  const { cda, warn, config } = await startHuts();
  // These were written without asking the site. With `site`, a server would first scan for closed pages.
  const site = createSite({ ...config, authorize: () => true, snapshot: fixture(name) });
  await expectHuts(site);
  expect([entryRequests(cda), warn.mock.calls]).toEqual([[], []]);
  await expectHutsToSync(site, cda);
});

test("a server's store opens the sealed files of format 1", async () => {
  const { store } = await openSnapshot(readerOf(fixture("format-1")), "demo");

  expect(await store.findDependents(["warden/ann"])).toEqual(["hut/larch"]);
  expect(await store.get("en-us", "hut/thanks")).toMatchObject({ storedUrl: "/thanks", unlisted: true });
  await store.write({ locale: "en-us", put: [], remove: ["hut/birch"], revision: 1 });
  const { items } = await store.links("en-us", { contentType: "hut", offset: 0, limit: 10 });
  expect(items.map(({ url }) => url).sort()).toEqual(["/larch", "/moraine"]);
});
