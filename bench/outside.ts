import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import type { ExternalSource } from "@contentstack-webmcp/cda-queries";
import { pdfText } from "@contentstack-webmcp/pdf";
import { createSite, type Site } from "@contentstack-webmcp/tools";
import { generateStack, startEmulator } from "cda-emulator";
import { type Figure, medianBy } from "./figure.ts";
import { generatePdf, markerOf } from "./pdfs.ts";
import { generated, withCda } from "./stacks.ts";

const SHOP_LATENCY_MS = 30;
const LISTS = 200;
const FILES = 200;

/** A site whose replica is whole. */
async function warmSite(config: Parameters<typeof createSite>[0]): Promise<Site> {
  const builds: Promise<unknown>[] = [];
  const site = createSite(config, { waitUntil: (work) => builds.push(work) });
  await site.call("/search", { query: "river" });
  await Promise.all(builds);
  return site;
}

async function timed(work: Promise<unknown>, start = performance.now()): Promise<number> {
  await work;
  return performance.now() - start;
}

/** The same numbers as a field of the CMS, and from a shop. */
function benchExternalFields(): Promise<Figure[]> {
  return withCda(generated(10_000, 1), 0, async ({ config, data }) => {
    const field = data.contentTypes
      .find(({ uid }) => uid === "article")
      ?.schema.find(({ data_type }) => data_type === "number")?.uid as string;
    const article: ExternalSource = {
      fields: { shop_price: { type: "number" } },
      load: (entries) =>
        setTimeout(
          SHOP_LATENCY_MS,
          entries.map((entry) => ({ shop_price: entry[field] as number })),
        ),
    };
    const sides = [
      {
        site: await warmSite({ ...config, externalFields: { article } }),
        name: "shop_price",
        times: [] as number[],
      },
      { site: await warmSite(config), name: field, times: [] as number[] },
    ];
    for (let round = 0; round < LISTS; round++) {
      for (const { site, name, times } of sides) {
        const filters = [{ field: name, op: "gte", value: round % 10 }];
        const start = performance.now();
        times.push(
          await timed(site.call("/entries", { contentType: "article", filters, sort: name }), start),
        );
      }
    }
    const [ours = 0, peer] = sides.map(({ times }) => medianBy(times, (ms) => ms));
    return [
      {
        name: "A warm list by an external price, 10,000 entries",
        ours,
        peer,
        peerName: "a stored field",
        unit: "ms",
        target: 0.5,
      },
    ];
  });
}

/** Searches all the while, as agents would. */
async function benchFiles(): Promise<Figure[]> {
  const stack = generateStack({ entries: 10, chars: 300 });
  const schema = ["title", "url"].map((uid) => ({ uid, data_type: "text" }));
  stack.contentTypes.push({
    uid: "product",
    title: "Product",
    schema: [...schema, { uid: "manual", data_type: "file" }],
  });
  const cda = await startEmulator({ stack });
  try {
    for (let file = 0; file < FILES; file++) {
      const uid = `file${file}`;
      cda.publishFile({ uid, filename: `${uid}.pdf`, content_type: "application/pdf" }, generatePdf(file));
      cda.publish("product", { uid, title: `Product ${file}`, url: `/${uid}`, manual: uid });
    }
    const site = createSite({ stack: cda.stack, contentTypes: ["product"], fileText: pdfText() });
    const search = async (query: string) =>
      (await site.call("/search", { query })).data as { caveat?: string; total?: number };
    const before = process.memoryUsage.rss();
    const start = performance.now();
    await search("product");
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    let [peak, slowest, isReading] = [before, 0, true];
    while (isReading) {
      await setTimeout(100);
      const asked = performance.now();
      isReading = (await search("product 7")).caveat !== undefined;
      slowest = Math.max(slowest, performance.now() - asked);
      peak = Math.max(peak, process.memoryUsage.rss());
    }
    const seconds = (performance.now() - start) / 1000;
    delay.disable();
    if (!(await search(markerOf(FILES - 1, 20))).total)
      throw new Error("The last file's text was not found.");
    const name = (what: string): string => `${FILES} PDFs of 20 pages: ${what}`;
    return [
      { name: name("time to index"), ours: seconds, unit: "s", atMost: 120 },
      { name: name("growth of the server's memory"), ours: (peak - before) / 1e6, unit: "MB", atMost: 300 },
      { name: name("slowest search meanwhile"), ours: slowest, unit: "ms" },
      { name: name("longest stall"), ours: delay.max / 1e6, unit: "ms" },
    ];
  } finally {
    await cda.close();
  }
}

/** What comes from outside the CMS. */
export async function benchOutside(): Promise<Figure[]> {
  return [...(await benchFiles()), ...(await benchExternalFields())];
}
