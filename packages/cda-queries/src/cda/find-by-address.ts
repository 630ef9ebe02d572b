import { WebMcpError } from "../error.ts";
import { BATCH_SIZE } from "../http/paging.ts";
import type { Admitted } from "../policy/policy.ts";
import { escapeRegex } from "../text.ts";
import { decode, toPathKeys } from "../urls/parse-url.ts";
import type { Address } from "../urls/site-urls.ts";
import type { Scope } from "./context.ts";
import { type EntryBatch, fetchEntries } from "./fetch-entries.ts";

const percentEncode = (text: string): string =>
  Array.from(new TextEncoder().encode(text), (byte) => `%${byte.toString(16).padStart(2, "0")}`).join("");

/** A character as editors may have stored it: encoded or not, composed or not, in either case. */
function characterPattern(character: string): string {
  if (character === "/") return "/+";
  if (/[\w-]/.test(character)) return character;
  const plain = [character, character.toUpperCase()].flatMap((form) => [form, form.normalize("NFD")]);
  return `(${[...new Set([...plain.map(escapeRegex), ...plain.map(percentEncode)])].join("|")})`;
}

/** Matches what editors store for a path: with a host, stray slashes, a query or a fragment too. */
export function loosePattern(paths: string[]): string {
  const bodies = toPathKeys(paths).map((key) => Array.from(key.slice(1), characterPattern).join(""));
  return `^ *(https?://[^/?#]+)?/*(${bodies.join("|")})/*( *$|[?#])`;
}

/** The likeliest spellings, for a CDA that takes no pattern. They include the one that we returned. */
function exactSpellings({ url, paths }: Address): string[] {
  const suffixes = ["", "/", url.search, url.hash, url.search + url.hash];
  const typed = [
    url.href,
    ...paths.flatMap((path) => suffixes.map((end) => path.replace(/(?<=.)\/$/, "") + end)),
  ];
  const decoded = typed.map(decode);
  return [...new Set([...typed, ...decoded, ...decoded.map((text) => text.normalize("NFD"))])];
}

/** The visible entries that may be at an address. No query of the CDA crosses types, so each costs a request. */
export async function findByAddress(
  scope: Scope,
  address: Address,
  contentTypes: string[],
): Promise<Admitted[]> {
  const bulk = contentTypes.length > 1 ? "call" : scope.bulk;
  const loose = { url: { $regex: loosePattern(address.paths), $options: "i" } };
  const exact = { url: { $in: exactSpellings(address) } };
  async function ask(contentType: string): Promise<Admitted[]> {
    const find = (query: object): Promise<EntryBatch> =>
      fetchEntries({ ...scope, bulk }, { contentType, query, expand: true });
    try {
      const { entries, received } = await find({ $or: [loose, exact] });
      // More entries than that can share a path and differ in their query.
      if (received.length < BATCH_SIZE) return entries;
    } catch (error) {
      // The CDA may refuse a pattern, and that of a long path may not fit in a URL.
      if (!["cda_rejected", "invalid_input"].includes(WebMcpError.from(error).code)) throw error;
    }
    return (await find(exact)).entries;
  }
  return (await Promise.all(contentTypes.map(ask))).flat();
}
