import { fileURLToPath } from "node:url";
import { createSnapshotSite } from "@contentstack-webmcp/tools/internal";
import { expect, test } from "vitest";
import { createLoader, readManifest } from "../src/snapshot/read/files.ts";
import { createSeal } from "../src/snapshot/seal.ts";
import { LayeredStore } from "../src/snapshot/server/layered-store.ts";
import { readerOf } from "../src/snapshot/server/location.ts";
import { serveFolder } from "./snapshot.ts";

// Sites have deployed files like these, so never write the fixture again. A new format gets one beside it.
// It holds a made-up stack of huts in English and French, and its delivery token is "demo".
const folder = fileURLToPath(new URL("fixtures/snapshot-format-1", import.meta.url));

test("a tab opens a snapshot in format 1", async () => {
  const tab = createSnapshotSite({ snapshot: (await serveFolder(folder)).url });
  const data = async (route, input) => (await tab.call(route, input)).data;
  const titles = async (route, input) => (await data(route, input)).results.map(({ title }) => title);

  expect(await data("/content-types", {})).toMatchObject({
    site: { name: "Hut finder" },
    contentTypes: [{ uid: "hut", count: 3 }],
    locales: ["en-us", "fr"],
  });
  expect((await data("/content-types", { contentType: "hut" })).fields).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: "price", unit: "EUR" }),
      expect.objectContaining({ name: "region", values: ["Alps", "Savoie", "Lapland"], counts: [2, 1, 1] }),
    ]),
  );
  expect(await titles("/search", { query: "marmot" })).toEqual(["Larch hut"]);
  expect(await titles("/search", { query: "glaicer" })).toEqual(["Moraine hut"]);
  expect(await titles("/search", { query: "marmottes", locale: "fr" })).toEqual(["Refuge des mélèzes"]);
  expect(await titles("/entries", { contentType: "hut", term: "Alps", sort: "-price" })).toEqual([
    "Moraine hut",
    "Larch hut",
  ]);
  const filters = [{ field: "price", op: "lt", value: 30 }];
  expect(await titles("/search", { query: "hut", filters })).toEqual(["Birch hut"]);
  expect((await data("/entry", { contentType: "hut", uid: "larch" })).markdown).toContain("A glaciologist.");
  expect((await data("/entry-by-url", { url: "/france/meleze" })).title).toBe("Refuge des mélèzes");
  expect((await data("/entry-by-url", { url: "/huts" })).markdown).toContain("[Birch hut](/birch)");
});

test("a server's store opens the sealed files of format 1", async () => {
  const read = readerOf(folder);
  const manifest = await readManifest(read);
  const loadSealed = createLoader(read, { decode: (await createSeal("demo")).open });
  const index = await loadSealed(manifest.server);
  const store = new LayeredStore({ index, load: createLoader(read), loadSealed }, index.state);

  expect(await store.findDependents(["warden/ann"])).toEqual(["hut/larch"]);
  expect(await store.get("en-us", "hut/thanks")).toMatchObject({ storedUrl: "/thanks", unlisted: true });
  await store.write({ locale: "en-us", put: [], remove: ["hut/birch"], revision: 1 });
  const { items } = await store.links("en-us", { contentType: "hut", offset: 0, limit: 10 });
  expect(items.map(({ url }) => url).sort()).toEqual(["/larch", "/moraine"]);
});
