import { WebMcpError } from "../error.ts";
import { BATCH_SIZE, collectVisible } from "../http/paging.ts";
import { escapeRegex, toWords } from "../text.ts";
import type { Asset } from "../types.ts";
import { localeParams, type Scope } from "./context.ts";
import { toUidQueries } from "./fetch-entries.ts";

/**
 * One batch of assets, before the policy. Without a locale the CDA gives a row for each published one,
 * so the master locale must be passed by its code.
 */
async function fetchAssets(
  scope: Scope,
  params: { query: object; skip?: number; limit?: number },
): Promise<Asset[]> {
  const all = { ...localeParams(scope.locale), limit: BATCH_SIZE, ...params };
  return (await scope.client.get<{ assets: Asset[] }>("/assets", all, { ...scope, variants: undefined }))
    .assets;
}

const MAX_WORDS = 8;
const WEIGHTS = { title: 3, filename: 2, description: 1 } as const;
const FIELDS = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[];

const holds = (pattern: string): object => ({
  $or: FIELDS.map((field) => ({ [field]: { $regex: pattern, $options: "i" } })),
});

async function findVisible(scope: Scope, query: object): Promise<Asset[]> {
  const { items } = await collectVisible(BATCH_SIZE - 1, async (window) => {
    const assets = await fetchAssets(scope, { query, ...window });
    return {
      items: assets.flatMap((asset) => scope.policy.admitAsset(asset) ?? []),
      received: assets.length,
    };
  });
  return [...new Map(items.map((asset) => [asset.uid, asset])).values()].slice(0, BATCH_SIZE);
}

/** Up to 100 assets that hold every word, or else any, best first. */
export async function findAssets(scope: Scope, query: string): Promise<Asset[]> {
  const words = toWords(query);
  if (words.length === 0) {
    throw new WebMcpError("invalid_input", "query has no words. Pass part of a file's title or name.");
  }
  const long = words.filter((word) => word.length > 3 || /\d|[^\p{Script=Latin}]/u.test(word));
  const toStems = (some: string[]): string[] =>
    some.slice(0, MAX_WORDS).map((word) => word.replace(/(?<=.{3})s$/, ""));
  const all = toStems(words);
  const any = toStems(long.length > 0 ? long : words);
  const wordScore = (asset: Asset, stem: string): number => {
    const field = FIELDS.find((name) => asset[name]?.toLowerCase().includes(stem));
    return field ? WEIGHTS[field] * stem.length : 0;
  };
  const score = (asset: Asset): number => all.reduce((sum, stem) => sum + wordScore(asset, stem), 0);

  let assets = await findVisible(scope, { $and: all.map(escapeRegex).map(holds) });
  if (assets.length === 0 && all.length > 1)
    assets = await findVisible(scope, holds(any.map(escapeRegex).join("|")));
  return assets.sort((a, b) => score(b) - score(a) || a.uid.localeCompare(b.uid));
}

export async function fetchAssetsByUids(scope: Scope, uids: string[]): Promise<Asset[]> {
  const batches = await Promise.all(toUidQueries(uids).map((query) => fetchAssets(scope, { query })));
  return batches.flat();
}
