import { createLoader, readManifest, StaticSource } from "@contentstack-webmcp/search/internal";
import { generateStack } from "cda-emulator";
import fc from "fast-check";
import { expect, test } from "vitest";
import { connect, later, startCda } from "./fixture.ts";
import { generatedQueries } from "./load.ts";
import { readsAndLists, runControls, sampleHistories, searches, startStack } from "./model.ts";
import { readFiles, writeSnapshot } from "./snapshot.ts";

async function openStatic(folder) {
  const files = readFiles(folder);
  const read = async (path) => files.get(path);
  const source = new StaticSource(await readManifest(read), createLoader(read), { maxReadChars: 1000 });
  return { source, find: (query, more) => source.search({ query, limit: 10, offset: 0, ...more }) };
}

test("after any changes, servers and the next snapshot answer as a fresh replica does", async () => {
  for (const [content, steps] of sampleHistories(7, 6)) {
    const { cda, config: policy } = await startStack(content);
    const config = { ...policy, limits: { perSecond: 10_000 } };
    const { folder } = await writeSnapshot(config);
    const first = (await writeSnapshot(config, undefined, { public: false })).folder;
    const longLived = connect(config, { snapshot: first });

    for (const { trouble, edits, jumpMs, isWebhook, locale } of steps) {
      await longLived.find("tent", { locale });
      runControls(cda, [trouble, ...edits]);
      later(jumpMs);
      await (isWebhook ? longLived.refresh() : longLived.find("tent", { locale })).catch(() => {});
      cda.recover();
      later(600_000);
      await writeSnapshot(config, folder);

      const context = JSON.stringify({ trouble, edits, jumpMs, isWebhook, locale });
      const fresh = connect(config);
      const expected = [await searches(fresh, locale), await readsAndLists(fresh.source, locale)];
      for (const server of [
        longLived,
        connect(config, { snapshot: first }),
        connect(config, { snapshot: folder }),
      ]) {
        expect([await searches(server, locale), await readsAndLists(server.source, locale)], context).toEqual(
          expected,
        );
      }
      expect(await searches(await openStatic(folder), locale), context).toEqual(expected[0]);
    }
  }
}, 120_000);

test("on a stack whose tables have several levels, every search, list and sitemap equals the one in memory", async () => {
  const stack = generateStack({ entries: 700, contentTypes: 2, chars: 900 });
  const { cda, warn } = await startCda(stack);
  const config = {
    stack: cda.stack,
    contentTypes: "pages",
    embeddedTypes: ["author"],
    limits: { perSecond: 10_000 },
  };
  const { folder } = await writeSnapshot(config);
  const articles = stack.entries.article["en-us"];
  const words = articles
    .slice(0, 40)
    .flatMap(({ title, summary }) => `${title} ${summary}`.split(/[ .]+/))
    .filter(Boolean);
  const word = fc.constantFrom(...words);
  const mistyped = word.map((text) => text.slice(0, 2) + text.slice(3));
  const query = fc.oneof(
    fc.constantFrom(...generatedQueries(40).map((each) => each.query)),
    fc
      .array(
        fc.oneof(
          word,
          mistyped,
          word.map((text) => text.slice(0, 5)),
        ),
        { minLength: 1, maxLength: 4 },
      )
      .map((all) => all.join(" ")),
  );
  const paging = { offset: fc.constantFrom(0, 0, 7), limit: fc.constantFrom(1, 5, 25) };
  const contentType = fc.constantFrom(undefined, "article");
  const call = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.tuple(
        fc.constant("search"),
        fc.record({ query, contentType, phrasings: fc.array(query, { maxLength: 1 }), ...paging }),
      ),
    },
    fc.tuple(
      fc.constant("list"),
      fc.record({
        contentType: fc.constant("article"),
        sort: fc.constantFrom(undefined, "title", "oldest"),
        ...paging,
      }),
    ),
    fc.tuple(fc.constant("sitemap"), fc.record({ contentType, ...paging })),
  );
  const shown = (answer) =>
    JSON.parse(
      JSON.stringify(answer, (key, value) =>
        /^(dependencies|types?|number)$/.test(key) ? undefined : value,
      ),
    );
  async function compare(sources, seed) {
    const memory = connect(config).source;
    const property = fc.asyncProperty(call, async ([method, request]) => {
      const expected = await memory[method](request);
      expect(expected.partial).toBeFalsy();
      for (const source of sources) expect(shown(await source[method](request))).toEqual(shown(expected));
    });
    await fc.assert(property, { seed, numRuns: 120 });
  }
  const server = connect(config, { snapshot: folder }).source;
  await compare([server, (await openStatic(folder)).source], 1);

  // Twins tie with their originals, on either side of them.
  for (const article of articles.slice(0, 20)) {
    for (const uid of [`a${article.uid}`, `${article.uid}0`])
      cda.publish("article", { ...article, uid, url: `/${uid}` });
  }
  for (const { uid } of articles.slice(15, 30)) cda.unpublish("article", uid);
  for (const article of articles.slice(30, 40))
    cda.publish("article", { ...article, title: articles[0].title });
  later();
  await compare([server], 2);
  expect(warn).not.toHaveBeenCalled();

  const files = readFiles(folder);
  const index = JSON.parse(files.get(`data/${JSON.parse(files.get("manifest.json")).indexes[""]}.json`));
  expect(index.pages.depth).toBeGreaterThan(1);
}, 120_000);
