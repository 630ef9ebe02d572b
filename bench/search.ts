import { monitorEventLoopDelay } from "node:perf_hooks";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createCdaClient } from "@contentstack-webmcp/cda-queries";
import {
  createMemoryIndex,
  createSearch,
  type Search,
  type SearchRequest,
} from "@contentstack-webmcp/search";
import { startEmulator } from "cda-emulator";
import { generatedQueries, p95, startGeneratedCda } from "../packages/search/test/load.ts";
import { compass, demo, measureQuality, type Suite, starterApp } from "../packages/search/test/quality.ts";

interface Figure {
  name: string;
  ours: number;
  peer?: number;
  peerName?: string;
  unit: string;
  /** The wanted peer ÷ ours. */
  target?: number;
  atMost?: number;
  atLeast?: number;
}

const CDA_LATENCY_MS = 30;
const QUERIES = 120;
const maxReadChars = 8000;

/** An index that nobody has built leaves search on the live path, which is no news here. */
const liveSearch = (config: Parameters<typeof createCdaClient>[0]): Search =>
  createSearch({ ...createCdaClient(config), warn() {} }, { maxReadChars, index: createMemoryIndex() });

function heapMb(): number {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return process.memoryUsage().heapUsed / 1e6;
}

async function benchQuality(suite: Suite): Promise<Figure[]> {
  const cda = await startEmulator({ stack: suite.stack });
  try {
    const config = { stack: cda.stack, ...suite.policy };
    const indexed = await measureQuality(
      createSearch(createCdaClient(config), { maxReadChars }).search,
      suite,
    );
    const live = await measureQuality(liveSearch(config).search, suite);
    return [
      { name: `Search, ${suite.name}: in the top 5`, ours: indexed.top5, unit: "%", atLeast: 96 },
      { name: `Search, ${suite.name}: first`, ours: indexed.first, unit: "%", atLeast: 90 },
      { name: `Search, ${suite.name}: in the top 5 on the live path`, ours: live.top5, unit: "%" },
    ];
  } finally {
    await cda.close();
  }
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The longest that some work holds the event loop. Time that went to other processes does not count. */
async function longestStall(work: () => Promise<unknown>): Promise<number> {
  let isDone = false;
  let longest = 0;
  const working = setImmediate()
    .then(work)
    .finally(() => {
      isDone = true;
    });
  while (!isDone) {
    const start = process.cpuUsage();
    const elapsed = await timed(setImmediate);
    const { user, system } = process.cpuUsage(start);
    longest = Math.max(longest, Math.min(elapsed, (user + system) / 1000));
  }
  await working;
  return longest;
}

/** Searches of 24 words with three other phrasings, which is the most that counts. */
function largestSearches(queries: string[]): SearchRequest[] {
  const words = [
    ...new Set(
      queries
        .join(" ")
        .toLowerCase()
        .match(/\b[a-z]{4,7}\b/g),
    ),
  ];
  const phrasing = (at: number): string => words.slice(at * 12, at * 12 + 24).join(" ");
  return [0, 4, 8].map((at) => ({
    query: phrasing(at),
    phrasings: [at + 1, at + 2, at + 3].map(phrasing),
    limit: 25,
    offset: 0,
  }));
}

async function benchSize(entries: number, hasTargets: boolean): Promise<Figure[]> {
  const cda = await startGeneratedCda(entries, CDA_LATENCY_MS);
  try {
    const config = { stack: cda.stack, contentTypes: ["article"], embeddedTypes: ["author"] };
    const builds: Promise<unknown>[] = [];
    const indexed = createSearch(createCdaClient(config), {
      maxReadChars,
      waitUntil: (work) => builds.push(work),
    });
    const live = liveSearch(config);
    const ask = ({ search }: Search, query: string) => search({ query, limit: 5, offset: 0 });
    const queries = generatedQueries(QUERIES);
    // Loads the SDK, which is neither the index's memory nor its stall.
    await ask(live, "river");

    const before = heapMb();
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    const buildMs = await timed(() => ask(indexed, "river").then(() => Promise.all(builds)));
    delay.disable();
    const memory = heapMb() - before;

    const [ours, peer]: [number[], number[]] = [[], []];
    for (const { query } of queries) {
      ours.push(
        await timed(async () => {
          if ((await ask(indexed, query)).partial) throw new Error("The index did not answer.");
        }),
      );
      peer.push(await timed(() => ask(live, query)));
    }
    const stalls: number[] = [];
    for (const request of largestSearches(queries.map(({ query }) => query)))
      stalls.push(await longestStall(() => indexed.search(request)));
    const name = (what: string): string => `Search, ${entries.toLocaleString("en")} entries: ${what}`;
    return [
      { name: name("build time"), ours: buildMs / 1000, unit: "s" },
      { name: name("memory"), ours: memory, unit: "MB", ...(hasTargets && { atMost: 150 }) },
      { name: name("longest stall while building"), ours: delay.max / 1e6, unit: "ms" },
      {
        name: name("longest stall by 24 words and 3 phrasings"),
        ours: Math.max(...stalls),
        unit: "ms",
        ...(hasTargets && { atMost: 50 }),
      },
      {
        name: name("p95"),
        ours: p95(ours),
        peer: p95(peer),
        peerName: `live path, ${CDA_LATENCY_MS} ms of CDA latency`,
        unit: "ms",
        ...(hasTargets && { target: 10 }),
      },
    ];
  } finally {
    await cda.stop();
  }
}

/** Search quality on three stacks, and the in-memory index's cost on generated ones. */
export async function benchSearch(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const suite of [compass, starterApp, demo]) figures.push(...(await benchQuality(suite)));
  return [...figures, ...(await benchSize(1000, false)), ...(await benchSize(10_000, true))];
}
