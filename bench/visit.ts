import type { Ask } from "./agent.ts";
import { callInTab, openTab, type Side, withBrowser } from "./browser.ts";
import { longestChain } from "./calls.ts";
import { type Figure, medianBy, type Pair } from "./figure.ts";
import { type Server, withServers } from "./servers.ts";
import { type Cda, compass, generated, type Stack, withCda } from "./stacks.ts";

const CDA_LATENCY_MS = 30;
const QUIET_MS = 60_000;
const SIDES = ["ours", "peer"] as const;

interface Cost {
  ms: number;
  requests: number;
  roundTrips: number;
}

/** A process or a tab that has made no call yet. */
interface Visitor {
  ask: Ask;
  /** Waits for any build, then moves the clock a quiet minute ahead. */
  fallQuiet(): Promise<unknown>;
}

/** Five different calls about two articles, each with what its answer must hold. */
function visitOf({ data }: Cda): [tool: string, input: object, holds: string][] {
  const articles = Object.entries(data.entries).flatMap(([contentType, byLocale]) =>
    /^article(_\d)?$/.test(contentType)
      ? (byLocale[data.masterLocale] ?? []).map((entry) => ({ contentType, entry }))
      : [],
  );
  const [first, second] = articles;
  if (!first || !second) throw new Error("The visit needs two articles.");
  return [
    ["search_entries", { query: first.entry.title }, String(first.entry.url)],
    ["get_entry_by_url", { url: first.entry.url }, String(first.entry.title)],
    ["list_entries", { contentType: "article", sort: "-updated_at" }, "/article/"],
    [
      "get_entry_by_uid",
      { contentType: second.contentType, uid: second.entry.uid },
      String(second.entry.title),
    ],
    ["search_entries", { query: second.entry.title }, String(second.entry.url)],
  ];
}

export async function timeVisit(cda: Cda, ask: Ask): Promise<Cost> {
  await cda.takeRequests();
  const start = performance.now();
  for (const [tool, input, holds] of visitOf(cda)) {
    const answer = await ask(tool, input);
    if (!answer.includes(holds)) throw new Error(`${tool} gave a wrong answer: ${answer.slice(0, 300)}`);
  }
  const ms = performance.now() - start;
  const requests = await cda.takeRequests();
  return { ms, requests: requests.length, roundTrips: longestChain(requests) };
}

export const overHttp = (server: Server): Visitor => ({
  ask: async (tool, input) => (await fetch(server.urlOf(tool, input))).text(),
  fallQuiet: () => server.control("settle").then(() => server.control(`skip/${QUIET_MS}`)),
});

/** Each round starts new processes, so that no code is warm. */
async function measureVisits(
  cda: Cda,
  rounds: number,
  open: (server: Server, side: Side) => Promise<Visitor>,
): Promise<Record<"cold" | "quiet", Pair<Cost>>> {
  const cold: Pair<Cost[]> = { ours: [], peer: [] };
  const quiet: Pair<Cost[]> = { ours: [], peer: [] };
  for (let round = 0; round < rounds; round++) {
    await withServers(cda, async (servers) => {
      for (const side of SIDES) {
        // The first request also warms the HTTP client and server, which is neither side's work.
        await servers[side].control("settle");
        const visitor = await open(servers[side], side);
        cold[side].push(await timeVisit(cda, visitor.ask));
        await visitor.fallQuiet();
        quiet[side].push(await timeVisit(cda, visitor.ask));
      }
    });
  }
  const medians = ({ ours, peer }: Pair<Cost[]>): Pair<Cost> => ({
    ours: medianBy(ours, ({ ms }) => ms),
    peer: medianBy(peer, ({ ms }) => ms),
  });
  return { cold: medians(cold), quiet: medians(quiet) };
}

async function benchVisits(stack: Stack, rounds: number, isSmall: boolean): Promise<Figure[]> {
  const [proxy, direct] = await withBrowser((browser) =>
    withCda(stack, CDA_LATENCY_MS, async (cda) => [
      await measureVisits(cda, rounds, async (server) => overHttp(server)),
      await measureVisits(cda, rounds, async (server, side) => {
        const tab = await openTab(browser, cda, side, "direct", `${server.origin}/?with-sdk`);
        const skip = `{ const { now } = Date; Date.now = () => now() + ${QUIET_MS}; }`;
        return {
          ask: (tool, input) => callInTab(tab, tool, input),
          fallQuiet: () => tab.page.evaluate(skip),
        };
      }),
    ]),
  );
  return Object.entries({ proxy, direct }).flatMap(([mode, costs]) => {
    if (!costs) return [];
    const { cold, quiet } = costs;
    const name = (when: string): string => `Five-call visit, ${stack.name}, ${mode}, ${when}`;
    const time = ({ ours, peer }: Pair<Cost>) => ({
      ours: ours.ms,
      peer: peer.ms,
      peerName: "baseline",
      unit: "ms",
    });
    const hasReplica = isSmall || mode === "proxy";
    return [
      { name: name("cold"), ...time(cold), ...(isSmall && { target: 1 }) },
      { name: name("after a quiet minute"), ...time(quiet), ...(hasReplica && { target: 3 }) },
      {
        name: name("after a quiet minute"),
        ours: quiet.ours.roundTrips,
        unit: "round trips",
        ...(hasReplica && { atMost: 1 }),
      },
    ];
  });
}

/** What a replica of 600 entries over 50 types costs, and what it saves. */
function benchManyTypes(): Promise<Figure[]> {
  return withCda(generated(600, 50), CDA_LATENCY_MS, (cda) =>
    withServers(cda, async ({ ours }) => {
      const { ask } = overHttp(ours);
      await ours.control("settle");
      const start = performance.now();
      await ask("search_entries", { query: "river" });
      const coldMs = performance.now() - start;
      const build = await cda.takeRequests();
      await ask("get_entry_by_url", { url: "/no-such-page" });
      const deadLink = await cda.takeRequests();
      await cda.control("fail", 503);
      await ours.control("skip/40000");
      const calls = visitOf(cda);
      const answers = await Promise.all(
        calls.map(async ([tool, input, holds]) => (await ask(tool, input)).includes(holds)),
      );
      return [
        { name: "A cold search, 600 entries over 50 types", ours: coldMs, unit: "ms", atMost: 1000 },
        { name: "Building 600 entries over 50 types", ours: build.length, unit: "requests", atMost: 70 },
        { name: "An unknown URL over 50 types", ours: deadLink.length, unit: "requests", atMost: 0 },
        {
          name: "The visit with the CDA down for 40 s",
          ours: answers.filter(Boolean).length,
          unit: "answers",
          atLeast: calls.length,
        },
      ];
    }),
  );
}

/** A visit of five different calls beside the plain SDK, when nothing is cached. */
export async function benchVisit(quick: boolean): Promise<Figure[]> {
  return [
    ...(await benchVisits(compass, quick ? 1 : 5, true)),
    ...(await benchVisits(generated(10_000, 5), quick ? 1 : 3, false)),
    ...(await benchManyTypes()),
  ];
}
