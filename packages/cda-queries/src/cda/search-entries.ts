import { valuesNotReady, WebMcpError } from "../error.ts";
import { collectVisible } from "../http/paging.ts";
import { entryKey } from "../keys.ts";
import type { Admitted } from "../policy/policy.ts";
import type { Selection } from "../queries/repository.ts";
import { externalFieldsIn } from "../queries/repository.ts";
import { pathsOf } from "../queries/where.ts";
import { leafFields } from "../schema.ts";
import { escapeRegex, toKey, toWords } from "../text.ts";
import type { ContentType } from "../types.ts";
import type { Scope } from "./context.ts";
import { fetchByUids, fetchEntries } from "./fetch-entries.ts";
import { createLocalTest, matchesNothing, toPlainQueries } from "./list-entries.ts";

const MAX_WORDS = 5;
const MAX_CANDIDATES = 30;
/** With this many entries that hold every word, those that hold some are not asked for. */
const ENOUGH = 5;
/** Past this many types a second round costs so much that one such entry is enough. */
const MANY_TYPES = 12;
/** Words are cut to these lengths, so that other endings and late typos match too. */
const LETTERS = { every: 8, any: 5 };
const MAX_ANSWER_BYTES = 4_000_000;
const MAX_REQUESTS_FOR_FIELDS = 4;
/** Leaves room under the CDA's 8 KB for the host, path and other parameters. */
const MAX_QUERY_BYTES = 6500;

type Mode = keyof typeof LETTERS;

/** The longest words, which tend to be the telling ones. */
function longestWords(query: string): string[] {
  const words = toWords(query);
  if (words.length === 0)
    throw new WebMcpError("invalid_input", "query has no words. Pass a few words to look for.");
  return words.sort((a, b) => b.length - a.length).slice(0, MAX_WORDS);
}

/** Keeps to what every regex dialect has, and folds accents itself: the CDA documents neither. */
function toPattern(word: string, mode: Mode): string {
  const start = [...word.replace(/(?<=.{3})(ies|es|s|ing|ed|y)$/, "")].slice(0, LETTERS[mode]).join("");
  if (!/^\p{Script=Latin}/u.test(start)) return escapeRegex(start);
  const letters = escapeRegex(start.replace(/[\p{L}\p{M}]+/gu, toKey));
  const loose = letters.replace(/ss|ß|oe|œ|[aeiouycnszl]/g, (found) => {
    if (found === "ss" || found === "ß") return "(ss|ß)";
    return found === "oe" || found === "œ" ? "([oÀ-ỹ][eÀ-ỹ]|œ)" : `[${found}À-ỹ]`;
  });
  // In the second round, "lamp" also finds "headlamp".
  const head = mode === "any" && letters.length > 3 ? "|[a-z]{3}" : "";
  return `(^|[^a-z]${head})${loose}${/^[a-z]{1,2}$/.test(letters) ? "([^a-z]|$)" : ""}`;
}

/** Shallow fields first, since they are the last to be left out. JSON rich text cannot be matched. */
function textPaths(type: ContentType): string[] {
  return leafFields(type.schema)
    .filter(({ field, path }) => field.data_type === "text" && !field.isExternal && path !== "url")
    .sort((a, b) => a.parents.length - b.parents.length)
    .map(({ path }) => path);
}

/** Spreads the fields over as many queries as the URL limit calls for. */
function toQueries(paths: string[], patterns: string[], filters: object[]): object[] {
  const inAny = (some: string[], $regex: string): object => ({
    $or: some.map((path) => ({ [path]: { $regex, $options: "i" } })),
  });
  const toQuery = (some: string[]): object => ({
    $and: [...patterns.map((pattern) => inAny(some, pattern)), ...filters],
  });
  const fits = (some: string[]): boolean =>
    new URLSearchParams({ query: JSON.stringify(toQuery(some)) }).toString().length <= MAX_QUERY_BYTES;
  const groups: string[][] = [];
  for (const path of paths) {
    const last = groups.at(-1);
    if (last && fits([...last, path])) last.push(path);
    else if (groups.length === MAX_REQUESTS_FOR_FIELDS) break;
    else if (fits([path])) groups.push([path]);
  }
  return groups.map(toQuery);
}

/** The listed entries of one type that hold every pattern, with only their titles and filtered fields. */
async function findInType(
  scope: Scope,
  { contentType, where }: Selection,
  patterns: string[],
): Promise<Admitted[]> {
  const isWanted = await createLocalTest(scope, contentType, where);
  const fields = pathsOf(where);
  async function find(query: object): Promise<Admitted[]> {
    const { items } = await collectVisible(MAX_CANDIDATES - 1, async (window) => {
      const { entries, received } = await fetchEntries(scope, { contentType, query, fields, ...window });
      return { items: entries.filter(isWanted), received: received.length };
    });
    return items.slice(0, MAX_CANDIDATES);
  }
  const ask = (paths: string[]): Promise<Admitted[][]> =>
    Promise.all(toQueries(paths, patterns, toPlainQueries(where)).map(find));

  const paths = textPaths(scope.policy.typeOf(contentType) as ContentType);
  const batches = await ask(paths);
  // A full batch may have crowded out the entries that match by title.
  const isFull = batches.some((batch) => batch.length === MAX_CANDIDATES);
  if (isFull) batches.push(...(await ask(paths.filter((path) => path === "title"))));
  return batches.flat();
}

/** Fetches as many of the first entries as fit in an answer of ordinary size, and at least one. */
async function fetchBest(scope: Scope, contentType: string, uids: string[]): Promise<Admitted[]> {
  try {
    return await fetchByUids(
      { ...scope, maxBytes: uids.length > 1 ? MAX_ANSWER_BYTES : undefined },
      { contentType, uids },
    );
  } catch (error) {
    if (WebMcpError.from(error).code !== "cda_too_large") throw error;
    return fetchBest(scope, contentType, uids.slice(0, Math.ceil(uids.length / 5)));
  }
}

/**
 * At most 30 whole entries whose text fields match: first those that hold every word, then by the words
 * in their title.
 */
export async function findCandidates(
  callScope: Scope,
  query: string,
  within: Selection[],
): Promise<Admitted[]> {
  const scope: Scope = { ...callScope, variants: undefined, bulk: "call" };
  const external = externalFieldsIn(scope.policy.typeInfos, within);
  if (external.length > 0) throw valuesNotReady(external);
  const words = longestWords(query);
  const types = within.filter(({ where }) => !matchesNothing(where));
  const found = new Map<string, Admitted>();

  async function collect(mode: Mode): Promise<void> {
    const patterns = words.map((word) => toPattern(word, mode));
    const required = mode === "every" ? patterns : [patterns.join("|")];
    const entries = (await Promise.all(types.map((type) => findInType(scope, type, required)))).flat();
    const regexes = patterns.map((pattern) => new RegExp(pattern, "i"));
    const inTitle = ({ title }: Admitted): number => regexes.filter((regex) => regex.test(title)).length;
    entries.sort((a, b) => inTitle(b) - inTitle(a) || a.title.length - b.title.length);
    for (const entry of entries) if (found.size < MAX_CANDIDATES) found.set(entryKey(entry), entry);
  }
  await collect("every");
  if (found.size < (types.length > MANY_TYPES ? 1 : ENOUGH)) await collect("any");

  const loads = types.map(({ contentType }) => {
    const uids = [...found.values()].flatMap((entry) => (entry.contentType === contentType ? entry.uid : []));
    return fetchBest(scope, contentType, uids);
  });
  const whole = new Map((await Promise.all(loads)).flat().map((entry) => [entryKey(entry), entry]));
  return [...found.keys()].flatMap((key) => whole.get(key) ?? []).filter(({ unlisted }) => !unlisted);
}
