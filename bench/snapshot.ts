import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createCdaClient } from "@contentstack-webmcp/cda-queries";
import { type Page, updateSnapshot } from "@contentstack-webmcp/search";
import {
  createLoader,
  type Manifest,
  readManifest,
  StaticSource,
} from "@contentstack-webmcp/search/internal";
import { markdownToText } from "@contentstack-webmcp/serializers/text";
import { serveStatic } from "@hono/node-server/serve-static";
import { type Browser, expect, type Page as Tab } from "@playwright/test";
import { execa } from "execa";
import { Hono } from "hono";
import * as pagefind from "pagefind";
import { generatedQueries } from "../packages/search/test/load.ts";
import { compass as compassSuite } from "../packages/search/test/quality.ts";
import { listen } from "../scripts/listen.ts";
import { root } from "../scripts/processes.ts";
import { textOf, withBrowser } from "./browser.ts";
import { type Figure, medianBy, sum } from "./figure.ts";
import { withServers } from "./servers.ts";
import { type Cda, compass, generated, type Stack, withCda } from "./stacks.ts";
import { overHttp, timeVisit } from "./visit.ts";

const CDA_LATENCY_MS = 30;
const RESULTS = 5;
const LIST_LIMIT = 100;

/** A static site with a snapshot in `/agent`, and Pagefind's index of the same pages in `/pagefind`. */
interface StaticSite {
  cda: Cda;
  folder: string;
  url: string;
  /** The gzipped bytes that were served since this was last called. */
  takeBytes(): number;
}

/** The listed pages of the default locale. */
async function readPages(folder: string): Promise<Page[]> {
  const read = async (path: string): Promise<string> => readFileSync(join(folder, path), "utf8");
  const source = new StaticSource((await readManifest(read)) as Manifest, createLoader(read), {});
  const pages: Page[] = [];
  for (const { uid: contentType, count = 0 } of (await source.overview({})).types) {
    for (let offset = 0; offset < count; offset += LIST_LIMIT) {
      pages.push(...(await source.list({ contentType, offset, limit: LIST_LIMIT })).items);
    }
  }
  return pages;
}

async function writePagefind(pages: Page[], outputPath: string): Promise<void> {
  const { index, errors } = await pagefind.createIndex();
  if (!index) throw new Error(errors.join());
  for (const { url = "", title, markdown } of pages) {
    await index.addCustomRecord({ url, content: markdownToText(markdown), language: "en", meta: { title } });
  }
  await index.writeFiles({ outputPath });
  await pagefind.close();
}

/** Pagefind's data is gzipped already. */
const transferSize = (bytes: Buffer): number => Math.min(bytes.length, gzipSync(bytes, { level: 9 }).length);

function withStaticSite<Result>(stack: Stack, work: (site: StaticSite) => Promise<Result>): Promise<Result> {
  return withCda(stack, CDA_LATENCY_MS, async (cda) => {
    const folder = mkdtempSync(join(tmpdir(), "webmcp-bench-"));
    const sizes: number[] = [];
    const host = new Hono()
      .get("/", (c) => c.html('<!doctype html><html lang="en"><link rel="icon" href="data:,">'))
      .use(async (c, next) => {
        await next();
        if (c.req.query("uncounted") === undefined)
          sizes.push(transferSize(Buffer.from(await c.res.clone().arrayBuffer())));
      })
      .get("/dist/*", serveStatic({ root: join(root, "bench") }))
      .get("*", serveStatic({ root: folder }));
    const { url, stop } = await listen(host.fetch);
    try {
      await updateSnapshot(createCdaClient(cda.config), join(folder, "agent"), { public: true });
      await writePagefind(await readPages(join(folder, "agent")), join(folder, "pagefind"));
      return await work({ cda, folder, url, takeBytes: () => sum(sizes.splice(0)) });
    } finally {
      await stop();
      rmSync(folder, { recursive: true });
    }
  });
}

async function searchWithTools(tab: Tab, query: string): Promise<void> {
  await tab.evaluate(
    'globalThis.settings = { snapshot: "/agent" }; import("/dist/ours/index.js").then(() => {})',
  );
  await expect.poll(async () => (await tab.webmcp.tools()).length, { intervals: [10] }).toBeGreaterThan(5);
  textOf(await tab.webmcp.callTool("contentstack_search_entries", { query, limit: RESULTS }));
}

async function searchWithPagefind(tab: Tab, query: string): Promise<void> {
  await tab.evaluate(`(async () => {
    const { search } = await import("/pagefind/pagefind.js");
    const { results } = await search(${JSON.stringify(query)});
    await Promise.all(results.slice(0, ${RESULTS}).map((result) => result.data()));
  })()`);
}

/** Script and data for one search and its first results, in a new visitor's tab. */
async function benchFirstSearch(
  browser: Browser,
  site: StaticSite,
  { name, queries, target }: { name: string; queries: string[]; target: number },
): Promise<Figure[]> {
  async function measure(search: typeof searchWithTools): Promise<number[]> {
    const kilobytes: number[] = [];
    for (const query of queries) {
      const tab = await browser.newPage();
      await tab.goto(site.url);
      site.takeBytes();
      await search(tab, query);
      kilobytes.push(site.takeBytes() / 1000);
      await tab.close();
    }
    return kilobytes;
  }
  const [ours, peer] = [await measure(searchWithTools), await measure(searchWithPagefind)];
  const figure = { peerName: "Pagefind", unit: "kB" };
  const label = `First search in a tab from a snapshot, ${name}`;
  const mean = (values: number[]): number => sum(values) / values.length;
  return [
    { ...figure, name: `${label}, mean`, ours: mean(ours), peer: mean(peer), target },
    { ...figure, name: `${label}, largest`, ours: Math.max(...ours), peer: Math.max(...peer) },
  ];
}

/** Each round starts new processes, so that no code is warm. */
async function benchNewServer({ cda }: StaticSite, snapshot: string, rounds: number): Promise<Figure[]> {
  const visits = [];
  for (let round = 0; round < rounds; round++) {
    const visit = await withServers({ ...cda, config: { ...cda.config, snapshot } }, async (servers) => {
      // The first request also warms the HTTP client and server, which is neither side's work.
      await Promise.all([servers.ours.control("settle"), servers.peer.control("settle")]);
      const { ask } = overHttp(servers.ours);
      const answers: string[] = [];
      const ours = await timeVisit(cda, async (tool, input) => {
        answers.push(await ask(tool, input));
        return answers.at(-1) as string;
      });
      const peer = await timeVisit(cda, overHttp(servers.peer).ask);
      const partial = answers.filter((answer) => JSON.parse(answer).partial).length;
      return { ours, peer, partial, heap: Number(await servers.ours.control("heap")) };
    });
    visits.push(visit);
  }
  const name = `Five-call visit to a new server, snapshot of 10,000 entries ${snapshot.startsWith("http") ? "at a URL" : "in a folder"}`;
  const most = (values: number[]): number => Math.max(...values);
  const median = (values: number[]): number => medianBy(values, (value) => value);
  return [
    {
      name,
      ours: median(visits.map(({ ours }) => ours.ms)),
      peer: median(visits.map(({ peer }) => peer.ms)),
      peerName: "baseline",
      unit: "ms",
      target: 1,
    },
    { name, ours: most(visits.map(({ ours }) => ours.requests)), unit: "requests", atMost: 3 },
    { name, ours: most(visits.map(({ partial }) => partial)), unit: "partial answers", atMost: 0 },
    { name, ours: most(visits.map(({ heap }) => heap)) / 1e6, unit: "MB of heap", atMost: 100 },
  ];
}

/** The command in a process of its own, which prints its peak as it ends. */
async function benchCommandMemory({ cda, folder }: StaticSite): Promise<Figure> {
  writeFileSync(
    join(folder, "contentstack-webmcp.config.mjs"),
    `export default ${JSON.stringify(cda.config)};`,
  );
  const printPeak = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
  const command = [join(root, "packages/cli/dist/index.js"), "snapshot", "--out", "again"];
  const { stdout } = await execa(process.execPath, ["--import", printPeak, ...command], { cwd: folder });
  return {
    name: "Peak memory of snapshot, 10,000 entries",
    ours: Number(stdout.split("\n").at(-1)) / 1000,
    unit: "MB",
    atMost: 350,
  };
}

/** A snapshot in a tab beside Pagefind, and on a new server beside the plain SDK. */
export function benchSnapshot(quick: boolean): Promise<Figure[]> {
  const count = quick ? 4 : 20;
  const cases: { query: string; locale?: string }[] = JSON.parse(readFileSync(compassSuite.cases, "utf8"));
  const english = cases.filter(({ locale = "en" }) => locale === "en").map(({ query }) => query);
  const spread = english.filter((_, at) => at % Math.ceil(english.length / count) === 0);
  return withBrowser(async (browser) => [
    ...(await withStaticSite(compass, (site) =>
      benchFirstSearch(browser, site, { name: compass.name, queries: spread, target: 1.7 }),
    )),
    ...(await withStaticSite(generated(10_000, 5), async (site) => {
      const queries = generatedQueries(count).map(({ query }) => query);
      const rounds = quick ? 1 : 5;
      return [
        ...(await benchFirstSearch(browser, site, { name: "10,000 entries", queries, target: 1 })),
        ...(await benchNewServer(site, join(site.folder, "agent"), rounds)),
        ...(await benchNewServer(site, `${site.url}/agent?uncounted`, rounds)),
        await benchCommandMemory(site),
      ];
    })),
  ]);
}
