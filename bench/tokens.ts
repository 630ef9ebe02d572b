import { createCdaClient } from "@contentstack-webmcp/cda-queries";
import { loadPolicy, type TypeInfo } from "@contentstack-webmcp/cda-queries/internal";
import { typesOf } from "@contentstack-webmcp/pages/internal";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { type Ask, askOurs } from "./agent.ts";
import { createBaseline } from "./baseline.ts";
import { type Figure, geometricMean, sum } from "./figure.ts";
import { type Cda, compass, referencesIn, sharedStacks, withCda } from "./stacks.ts";

/** Tokens, of our text and of the CDA's JSON in three forms. */
type Counts = Record<"ours" | "resolved" | "linksCut" | "unresolved", number>;

const MAX_PAGE_CHARS = 1500;

async function readAllParts(ask: Ask, input: object): Promise<string[]> {
  const parts: string[] = [];
  let cursor: string | undefined;
  do {
    const part = await ask("get_entry_by_uid", { ...input, cursor });
    parts.push(part);
    cursor = /repeat with cursor (\S+)$/.exec(part)?.[1];
  } while (cursor);
  return parts;
}

function pagesOf({ data, config, baseline }: Cda) {
  return Object.keys(baseline.types).flatMap((contentType) =>
    (config.locales ?? [data.masterLocale]).flatMap((locale) =>
      (data.entries[contentType]?.[locale] ?? []).map((entry) => ({ contentType, locale, entry })),
    ),
  );
}

/** The top-level fields that a card shows of a type. */
function factFields(types: TypeInfo[], contentType: string): string[] {
  const fields = types.find(({ uid }) => uid === contentType)?.fields ?? [];
  return fields.filter(({ inResults }) => inResults).map(({ path }) => path.replace(/\..*/, ""));
}

async function countPages(cda: Cda): Promise<Counts[]> {
  const [ask, askBaseline] = [askOurs(cda), createBaseline(cda.baseline)];
  const counts: Counts[] = [];
  const types = typesOf(await loadPolicy(createCdaClient(cda.config), {}));
  for (const { contentType, locale, entry } of pagesOf(cda)) {
    // One base64 image would outweigh its whole stack, in our favour.
    if (JSON.stringify(entry).includes(";base64,")) continue;
    const input = { contentType, locale, uid: entry.uid };
    const json = async (params = {}): Promise<number> =>
      countTokens(await askBaseline("get_entry_by_uid", { ...input, params }));
    const links = referencesIn(entry).filter(({ type }) => type in cda.baseline.types);
    const only: Record<string, string[]> = {};
    for (const { path, type } of links) {
      const name = `only[${path}][]`;
      only[name] = [...new Set([...(only[name] ?? ["title", "url"]), ...factFields(types, type)])];
    }
    counts.push({
      ours: sum((await readAllParts(ask, input)).map((part) => countTokens(part))),
      resolved: await json(),
      linksCut: await json(only),
      unresolved: await json({ "include[]": [], "include_embedded_items[]": [] }),
    });
  }
  return counts;
}

/** The length of a default search for each page's title, and of each type's default list, in every locale. */
async function measureResultPages(cda: Cda): Promise<Record<"search" | "list", number[]>> {
  const ask = askOurs(cda);
  const lengths = { search: [] as number[], list: [] as number[] };
  for (const { contentType, locale, entry } of pagesOf(cda)) {
    lengths.search.push((await ask("search_entries", { query: entry.title, locale })).length);
    lengths.list.push((await ask("list_entries", { contentType, locale })).length);
  }
  return lengths;
}

async function measureOverview(cda: Cda): Promise<Figure> {
  return {
    name: "Tokens, overview of compass",
    ours: countTokens(await askOurs(cda)("list_types", {})),
    peer: countTokens(await createBaseline(cda.baseline)("list_types", {})),
    peerName: "schemas of its page types",
    unit: "tokens",
    atMost: 800,
  };
}

/** What an agent reads of the shared stacks, beside the CDA's JSON. The figures are the same on every run. */
export async function benchTokens(): Promise<Figure[]> {
  const stacks = [];
  for (const stack of sharedStacks) {
    const measure = async (cda: Cda) => ({
      name: stack.name,
      pages: await countPages(cda),
      lengths: await measureResultPages(cda),
      overview: stack === compass ? [await measureOverview(cda)] : [],
    });
    stacks.push(await withCda(stack, 0, measure));
  }
  const compare = (name: string, groups: Counts[][], form: keyof Counts, peerName: string): Figure => {
    const mean = (key: keyof Counts): number =>
      geometricMean(groups.map((pages) => sum(pages.map((page) => page[key])) / pages.length));
    return { name: `Tokens a page, ${name}`, ours: mean("ours"), peer: mean(form), peerName, unit: "tokens" };
  };
  const all = stacks.map(({ pages }) => pages);
  const allLengths = stacks.map(({ lengths }) => lengths);
  const resolved = "JSON, same references resolved";
  return [
    ...stacks.map(({ name, pages }) => compare(`${name} (${pages.length})`, [pages], "resolved", resolved)),
    compare("geometric mean", all, "resolved", resolved),
    {
      ...compare("like for like", all, "linksCut", "JSON, linked pages cut to title, URL and key facts"),
      target: 3,
    },
    compare("geometric mean", all, "unresolved", "JSON, no references resolved"),
    ...stacks.flatMap(({ overview }) => overview),
    ...(["search", "list"] as const).map((kind) => ({
      name: `Longest default ${kind} page`,
      ours: Math.max(...allLengths.flatMap((lengths) => lengths[kind])),
      unit: "characters",
      atMost: MAX_PAGE_CHARS,
    })),
  ];
}
