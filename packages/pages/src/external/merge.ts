import {
  type Entry,
  externalFieldsOf,
  type Field,
  type FilterValues,
  fetchByKeys,
  findShown,
  keyOfEntry,
  type Policy,
  type Scalar,
  type Scope,
} from "@contentstack-webmcp/cda-queries/internal";
import { type Loaded, loaderOf, UNAVAILABLE } from "./loader.ts";

/** A path that no field has. It holds a stamp for each entry whose external values a page shows. */
export const STAMPS_PATH = "$external";

/** Which values of which version of an entry a page was rendered with. */
export interface Stamp {
  key: string;
  version: string;
  fingerprint: string;
}

export function parseStamp(text: Scalar): Stamp {
  const [key = "", version = "", fingerprint = ""] = String(text).split(" ");
  return { key, version, fingerprint };
}

/** Gives a page's filter values their stamps, and takes out those that are unavailable. */
export type Stamper = (entry: Entry, values: FilterValues) => FilterValues;

const wholeOf = (entry: Entry): Entry => entry._whole as Entry;

/** The entries with external values that a resolved entry shows: itself, those inside it, and its cards. */
const findHolders = (policy: Policy, root: Entry): Entry[] => findShown(policy, root).filter(wholeOf);

/** Puts external values into resolved entries, and into those that they show, before they are rendered. */
export async function mergeExternalValues(scope: Scope, roots: Entry[]): Promise<Stamper> {
  const { client, policy } = scope;
  const holders = new Map(roots.map((root) => [root, findHolders(policy, root)]));
  const all = [...new Set([...holders.values()].flat())];

  const loaded = await loaderOf(client).load(scope, all.map(wholeOf));
  const loadedFor = (entry: Entry): Loaded => loaded.get(keyOfEntry(entry)) as Loaded;
  const fieldsOf = (entry: Entry): Field[] => externalFieldsOf(policy.typeOf(entry._content_type_uid ?? ""));
  for (const entry of all) {
    const { values } = loadedFor(entry);
    for (const { uid } of fieldsOf(entry)) entry[uid] = values ? values[uid] : UNAVAILABLE;
  }

  return (root, values) => {
    const stamps = (holders.get(root) ?? []).map(
      (entry) => `${keyOfEntry(entry)} ${wholeOf(entry).updated_at} ${loadedFor(entry).fingerprint}`,
    );
    if (stamps.length === 0) return values;
    const unavailable = fieldsOf(root).flatMap(({ uid }) => (loadedFor(root).values ? [] : uid));
    const known = Object.entries(values).filter(([path]) => !unavailable.includes(path));
    return { ...Object.fromEntries(known), [STAMPS_PATH]: [...new Set(stamps)] };
  };
}

/** The current values behind some stamps, by key. The CDA is asked only for entries that this process has not seen. */
export async function loadStamped(
  scope: Scope,
  stamps: Stamp[],
  maxAgeMs: number,
): Promise<Map<string, Loaded>> {
  const loader = loaderOf(scope.client);
  const known: Entry[] = [];
  const unknown: string[] = [];
  for (const { key, version } of stamps) {
    const entry = loader.find(scope.locale, key, version)?.entry;
    if (entry) known.push(entry);
    else unknown.push(key);
  }
  const fetched = await fetchByKeys(scope, unknown);
  return loader.load(scope, [...known, ...fetched.map(({ entry }) => entry)], maxAgeMs);
}
