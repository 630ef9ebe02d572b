import type { Browser } from "@playwright/test";
import type { LoggedRequest } from "cda-emulator";
import { type Side, withBrowser } from "./browser.ts";
import {
  type CallRow,
  type Cost,
  type Figure,
  geometricMean,
  medianBy,
  type Pair,
  type Results,
  sum,
} from "./figure.ts";
import { createInterfaces, type Interface, type Session } from "./interfaces.ts";
import { type Server, withServers } from "./servers.ts";
import { type Cda, compass, generated, type Stack, withCda } from "./stacks.ts";

const CDA_LATENCY_MS = 30;
const WARM_CALLS = 3;
/** A row gets no further round after this long, as when each round builds a large index. */
const ROW_BUDGET_MS = 2500;

interface Call {
  tool: string;
  input: object;
  /** What every answer must hold, so that no failure is timed. */
  holds: string;
  needsPage?: boolean;
}

function callsOn({ data }: Cda): { url: string; calls: Call[] } {
  const entry = data.entries.article?.[data.masterLocale]?.[0];
  const [uid, url, title] = [String(entry?.uid), String(entry?.url), String(entry?.title)];
  const [asset] = data.assets ?? [];
  const calls = [
    { tool: "get_entry_by_url", input: { url }, holds: title },
    { tool: "get_entry_by_uid", input: { contentType: "article", uid }, holds: title },
    { tool: "get_current_page", input: {}, holds: title, needsPage: true },
    { tool: "list_types", input: {}, holds: "article" },
    { tool: "list_entries", input: { contentType: "article", sort: "-updated_at" }, holds: "/article/" },
    { tool: "search_entries", input: { query: title }, holds: url },
    // A generated stack has no assets, so there this times a search that finds none.
    { tool: "search_assets", input: { query: asset?.title ?? "brochure" }, holds: asset ? "https://" : "" },
    { tool: "navigate", input: { url: "/" }, holds: "Opening /", needsPage: true },
  ];
  return { url, calls };
}

export function longestChain(requests: LoggedRequest[]): number {
  const spans = requests.map(({ startedAt, endedAt = Number.MAX_VALUE }) => ({ startedAt, endedAt }));
  let [length, end] = [0, 0];
  for (const span of spans.sort((a, b) => a.endedAt - b.endedAt)) {
    if (span.startedAt >= end) [length, end] = [length + 1, span.endedAt];
  }
  return length;
}

async function measure(cda: Cda, { ask }: Session, { tool, input, holds }: Call): Promise<Cost> {
  await cda.takeRequests();
  const start = performance.now();
  const answer = await ask(tool, input);
  const ms = performance.now() - start;
  const requests = await cda.takeRequests();
  if (!answer.includes(holds) || answer.startsWith('{"error"')) {
    throw new Error(`${tool} gave a wrong answer: ${answer.slice(0, 300)}`);
  }
  const bytes = sum(requests.map((request) => request.bytes));
  return { ms, requests: requests.length, bytes, chain: longestChain(requests) };
}

async function measureRow(cda: Cda, servers: Pair<Server>, via: Interface, call: Call, rounds: number) {
  const cold: Pair<Cost[]> = { ours: [], peer: [] };
  const warm: Pair<Cost[]> = { ours: [], peer: [] };
  /** A build that a call starts must not slow the next call, which may be the other side's. */
  async function measureAlone(side: Side, session: Session): Promise<Cost> {
    const cost = await measure(cda, session, call);
    await servers[side].control("settle");
    return cost;
  }
  const deadline = performance.now() + ROW_BUDGET_MS;
  for (let round = 0; round < rounds && performance.now() < deadline; round++) {
    const sides: Side[] = round % 2 ? ["ours", "peer"] : ["peer", "ours"];
    const sessions = new Map<Side, Session>();
    for (const side of sides) {
      await servers[side].control("reset");
      const session = await via.open(side);
      sessions.set(side, session);
      cold[side].push(await measureAlone(side, session));
    }
    for (let lap = 0; lap < WARM_CALLS && !via.isAlwaysCold; lap++) {
      for (const [side, session] of sessions) warm[side].push(await measureAlone(side, session));
    }
    for (const session of sessions.values()) await session.close?.();
  }
  const medians = ({ ours, peer }: Pair<Cost[]>): Pair<Cost> => ({
    ours: medianBy(ours, ({ ms }) => ms),
    peer: medianBy(peer, ({ ms }) => ms),
  });
  return { cold: medians(cold), warm: via.isAlwaysCold ? undefined : medians(warm) };
}

function measureStack(browser: Browser, stack: Stack, rounds: number): Promise<CallRow[]> {
  return withCda(stack, CDA_LATENCY_MS, (cda) =>
    withServers(cda, async (servers) => {
      const { url, calls } = callsOn(cda);
      const interfaces = await createInterfaces(browser, cda, servers, url);
      const rows: CallRow[] = [];
      for (const call of calls) {
        for (const via of interfaces.filter(({ hasPage }) => hasPage || !call.needsPage)) {
          const costs = await measureRow(cda, servers, via, call, rounds);
          rows.push({ stack: stack.name, tool: call.tool, via: via.name, ...costs });
        }
      }
      return rows;
    }),
  );
}

function summarise(stack: string, rows: CallRow[]): Figure[] {
  const compare = (
    what: string,
    unit: string,
    pairs: Pair<Cost>[],
    of: (costs: Cost[]) => number,
  ): Figure => ({
    name: `Calls, ${stack}: ${what}`,
    ours: of(pairs.map(({ ours }) => ours)),
    peer: of(pairs.map(({ peer }) => peer)),
    peerName: "baseline",
    unit,
  });
  const meanTime = (costs: Cost[]): number => geometricMean(costs.map(({ ms }) => ms));
  const longest = (costs: Cost[]): number => Math.max(...costs.map(({ chain }) => chain));
  const reaching = rows.filter(({ tool }) => tool !== "navigate");
  const coldReads = rows.filter(({ tool }) => tool.startsWith("get_")).map(({ cold }) => cold);
  return [
    compare(
      "cold, geometric mean",
      "ms",
      reaching.map(({ cold }) => cold),
      meanTime,
    ),
    compare(
      "warm, geometric mean",
      "ms",
      reaching.flatMap(({ warm }) => warm ?? []),
      meanTime,
    ),
    { ...compare("longest chain of a cold read", "round trips", coldReads, longest), atMost: 3 },
  ];
}

/** Every tool through every interface, cold and warm, on a small stack and a large one. */
export function benchCalls(quick: boolean): Promise<Results> {
  return withBrowser(async (browser) => {
    const results: Required<Results> = { figures: [], calls: [] };
    for (const stack of [compass, generated(10_000, 50)]) {
      const rows = await measureStack(browser, stack, quick ? 1 : 3);
      results.figures.push(...summarise(stack.name, rows));
      results.calls.push(...rows);
    }
    return results;
  });
}
