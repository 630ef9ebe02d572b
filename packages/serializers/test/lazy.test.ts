import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { Entry } from "@contentstack-webmcp/cda-queries";
import { entryToMarkdown, entryToSummary } from "@contentstack-webmcp/serializers";
import { loadSerializers } from "@contentstack-webmcp/serializers/lazy";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { doc, embed, p } from "./judge.ts";
import { blocks, field, flagged, group, typeWith } from "./schema.ts";

const contentTypes = [
  typeWith([
    field("text"),
    field("embed_code"),
    field("custom", "json", { extension_uid: "x" }),
    field("related", "reference"),
    flagged("body", "allow_json_rte"),
    flagged("html", "allow_rich_text"),
    flagged("notes", "markdown"),
    group("details", [flagged("html", "allow_rich_text")], true),
    blocks({ prose: [flagged("notes", "markdown")] }),
  ]),
];
const page = (values: object, uid = "1"): Entry => ({
  uid,
  _content_type_uid: "page",
  title: uid,
  ...values,
});
const withHtml = page({ html: "<p>Hi</p>" });
const withMarkdown = page({ notes: "Hi" });

test.each([
  ["an HTML field", { html: "Hi &eacute;" }],
  ["a markdown field", { notes: "Hi" }],
  ["HTML in a text field", { embed_code: "See <b>Hi</b>" }],
  ["HTML in a custom field", { custom: { a: [{ b: "<p>Hi</p>" }] } }],
  ["a group", { details: [{ html: "" }, { html: "Hi" }] }],
  ["a block", { sections: [{ prose: { notes: "Hi" } }] }],
  ["a reference", { related: [page({ related: [page({ notes: "Hi" }, "3")] }, "2")] }],
  ["an embed", { body: doc(embed("2", "block")), _embedded_items: { body: [page({ html: "Hi" }, "2")] } }],
])("the lazy functions give the main entry's output for %s", async (_, values) => {
  const entry = page(values);
  const lazy = await loadSerializers([entry], contentTypes);
  expect(lazy.entryToMarkdown(entry)).toContain("Hi");
  expect(lazy.entryToMarkdown(entry)).toBe(entryToMarkdown(entry, { contentTypes }));
  expect(lazy.entryToSummary(entry)).toEqual(entryToSummary(entry, { contentTypes }));
});

test("an entry without a schema shows only its title", async () => {
  const entry = page({ _content_type_uid: "other", intro: "**Hi** there" });
  const lazy = await loadSerializers([entry], contentTypes);
  expect(lazy.entryToMarkdown(entry)).toBe("# 1");
});

test("a parser that the entries do not need is not loaded", async () => {
  const plain = page({ text: "1 < 2 & 3", html: "", notes: "", body: doc(p("<b>")) });
  const withNone = await loadSerializers([plain], contentTypes);
  expect(withNone.entryToMarkdown(plain)).toBe(entryToMarkdown(plain, { contentTypes }));
  expect(() => withNone.entryToMarkdown(withHtml)).toThrow(/not loaded/);
  const withOne = await loadSerializers([withHtml], contentTypes);
  expect(() => withOne.entryToMarkdown(withMarkdown)).toThrow(/not loaded/);
});

test("a cycle or an entry that is too deep does not fail its batch", async () => {
  const cycle = page({});
  cycle.related = [cycle];
  const deep = Array.from({ length: 50_000 }).reduce<object>((inner) => ({ inner }), {});
  const lazy = await loadSerializers([cycle, page({ custom: deep }, "2"), withHtml], contentTypes);
  expect(lazy.entryToMarkdown(withHtml)).toContain("Hi");
});

test.each([
  ["text", 5500],
  ["lazy", 22_000],
])("the %s entry holds no parser and fits %i bytes gzipped", async (name, limit) => {
  const { metafile, outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../src/${name}.ts`, import.meta.url))],
    external: ["./parsers/*"],
    bundle: true,
    minify: true,
    format: "esm",
    metafile: true,
    write: false,
  });
  expect(Object.keys(metafile.inputs).filter((path) => /node_modules|parsers|infer/.test(path))).toEqual([]);
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThanOrEqual(limit);
});
