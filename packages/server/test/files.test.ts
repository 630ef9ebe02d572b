import { readFileSync } from "node:fs";
import { mkdtemp, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pdfText } from "@contentstack-webmcp/pdf";
import { createMemoryIndex, updateIndex, updateSnapshot } from "@contentstack-webmcp/search";
import { createSite } from "@contentstack-webmcp/tools";
import { createSnapshotSite } from "@contentstack-webmcp/tools/internal";
import { expect, test, vi } from "vitest";
import {
  captureConsole,
  failure,
  field,
  htmlRte,
  pageType,
  setUp,
  skipAhead,
  stackOf,
} from "../../../test-support/index.ts";

const PDF = "application/pdf";

/** Stands in for the PDF reader, so that a test can write its files: pages are parted by form feeds. */
const plainText = {
  mediaTypes: [PDF],
  maxBytes: 1000,
  async extract(bytes) {
    const text = new TextDecoder().decode(bytes);
    return text === "locked" ? { problem: "it is encrypted" } : { pages: text.split("\f") };
  },
};

async function start(options = {}) {
  const schema = [
    field("manual", "file"),
    field("internal_notes", "file"),
    htmlRte("body", "sys_assets"),
    field("members_only", "boolean"),
    field("no_index", "boolean"),
  ];
  const stack = stackOf(
    [pageType("product", ...schema)],
    { product: [{ uid: "mug", title: "Mug" }] },
    { locales: [{ code: "fr-fr", fallback_locale: "en-us" }] },
  );
  const world = await setUp({
    stack,
    locales: ["en-us", "fr-fr"],
    fileText: plainText,
    limits: { perSecond: 9999 },
    ...options,
  });
  const { cda } = world;
  const addFile = (uid, bytes) =>
    cda.publishFile({ uid, title: `File ${uid}`, filename: `${uid}.pdf`, content_type: PDF }, bytes);
  const addProduct = (uid, values) =>
    cda.publish("product", { uid, title: `Stove ${uid}`, url: `/${uid}`, ...values });
  const downloads = () => cda.requests.flatMap(({ path }) => /^\/files\/(\w+)/.exec(path)?.[1] ?? []).sort();
  return { ...world, addFile, addProduct, downloads };
}

const search = async (site, query) => (await site.call("/search", { query })).data;
async function searchOnceRead(site, query) {
  await vi.waitFor(async () => expect((await search(site, query)).caveat).toBeUndefined(), 20_000);
  return (await search(site, query)).results;
}

test("search gives a PDF's passage, its page number and the page that offers it, and a read gives its text", async () => {
  const { site, addFile, addProduct } = await start({ fileText: pdfText() });
  const { url } = addFile(
    "manual",
    readFileSync("apps/cda-emulator/stack/assets/files/blt5d0c7e41a9b36f28/kettlewick-stove-manual.pdf"),
  );
  addProduct("one", { manual: "manual" });
  await vi.waitFor(() => site.call("/entry-by-url", { url }), 20_000);
  const [hit] = await searchOnceRead(site, "plover");
  expect(hit).toMatchObject({
    url,
    section: "Page 3",
    values: { "offered on": "Stove one (/one)" },
    snippet: expect.stringContaining("PLOVER-62"),
  });
  const { markdown } = (await site.call("/entry-by-url", { url })).data;
  expect(markdown).toMatch(
    /^# File manual\n\nOffered on: \[Stove one\]\(\/one\)\n\n## Page 1\n.*## Page 2\n.*## Page 3\n/s,
  );
});

test("a first search that finds nothing waits for the files", async () => {
  const { site, addFile, addProduct } = await start();
  addFile("manual", "Error E3 means that it boiled dry.");
  addProduct("one", { manual: "manual" });
  expect((await search(site, "boiled dry")).results).toMatchObject([{ title: "File manual" }]);
});

test("only files that a listed page offers are downloaded, each version once, and their text stays text", async () => {
  const { site, addFile, addProduct, downloads } = await start({
    exclude: (entry) => entry.uid === "banned",
  });
  const files = Object.fromEntries(
    ["member", "unlisted", "note", "linked", "banned", "unused"].map((uid) => [
      uid,
      addFile(uid, `zebra ${uid}`),
    ]),
  );
  addFile("field", "otter\f# Not a heading [x](javascript:1)");
  const embedded = addFile("embedded", "heron");
  addFile("locked", "locked");
  addFile("large", "zebra ".repeat(200));
  const embed = `<a class="embedded-asset" type="asset" sys-style-type="download" data-sys-asset-uid="embedded" href="${embedded.url}">Terms</a>`;
  addProduct("a", {
    manual: "field",
    internal_notes: "note",
    body: `<p>${embed} <a href="${files.linked.url}">More</a></p>`,
  });
  addProduct("b", { manual: "member", members_only: true });
  addProduct("c", { manual: "unlisted", no_index: true });
  for (const manual of ["banned", "locked", "large"]) addProduct(manual.slice(0, 3), { manual });

  const [{ url }] = await searchOnceRead(site, "otter");
  expect(await searchOnceRead(site, "heron")).toHaveLength(1);
  expect((await site.call("/entry-by-url", { url })).text).toContain("\\# Not a heading [x\\](javascript:1)");
  addProduct("a2", { manual: "field" });
  await site.refresh();
  expect(await searchOnceRead(site, "zebra")).toEqual([]);
  expect((await site.call("/search", { query: "otter", locale: "fr-fr" })).data.results).toHaveLength(1);
  expect(downloads()).toEqual(["embedded", "field", "locked"]);
  for (const file of Object.values(files))
    expect((await failure(site.call("/entry-by-url", { url: file.url }))).code).toBe("not_found");
});

test("a file follows its versions, and goes with the last page that offers it", async () => {
  const { site, cda, addFile, addProduct, downloads } = await start();
  addFile("manual", "otter");
  for (const uid of ["a", "b"]) addProduct(uid, { manual: "manual" });
  expect(await searchOnceRead(site, "otter")).toHaveLength(1);

  const { url } = addFile("manual", "heron and more");
  await site.refresh();
  expect(await searchOnceRead(site, "otter")).toEqual([]);
  cda.unpublish("product", "a");
  await site.refresh();
  expect((await searchOnceRead(site, "heron"))[0].values).toEqual({ "offered on": "Stove b (/b)" });
  expect(downloads()).toEqual(["manual", "manual"]);
  addProduct("b", { manual: "manual", members_only: true });
  await site.refresh();
  expect((await search(site, "heron")).results).toEqual([]);
  expect((await failure(site.call("/entry-by-url", { url }))).code).toBe("not_found");
});

test("a download that fails is tried again later", async () => {
  captureConsole("warn");
  const { site, cda, addFile, addProduct } = await start();
  addFile("manual", "otter");
  addProduct("a", { manual: "manual" });
  cda.fail(503, { path: "/files", times: 1 });
  expect(await searchOnceRead(site, "otter")).toEqual([]);
  skipAhead(6 * 60_000);
  await vi.waitFor(async () => expect((await search(site, "otter")).results).toHaveLength(1), 10_000);
});

test("an index and a snapshot hold the text, so that no server or tab downloads the file", async () => {
  const { client, config, addFile, addProduct, downloads } = await start();
  const { url } = addFile("manual", "otter");
  addProduct("a", { manual: "manual" });
  const searchIndex = createMemoryIndex();
  const folder = await mkdtemp(join(tmpdir(), "files-"));
  await updateIndex(client, searchIndex);
  await updateIndex(client, searchIndex);
  await updateSnapshot(client, folder, { public: true, wait: async (ms) => skipAhead(ms) });
  const tab = createSnapshotSite({
    snapshot: async (path) => new Response(await readFile(join(folder, path))),
  });
  for (const site of [
    createSite({ ...config, searchIndex }),
    createSite({ ...config, snapshot: folder }),
    tab,
  ]) {
    expect((await search(site, "otter")).results).toHaveLength(1);
    expect((await site.call("/entry-by-url", { url })).text).toContain("otter");
  }
  expect(downloads()).toEqual(["manual", "manual"]);
});
