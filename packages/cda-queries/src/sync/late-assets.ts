import type { Scope } from "../cda/context.ts";
import { fetchEntries } from "../cda/fetch-entries.ts";
import { scanEntries } from "../cda/scan.ts";
import { BATCH_SIZE } from "../http/paging.ts";
import { assetKey, entryKey } from "../keys.ts";
import type { Admitted } from "../policy/policy.ts";
import { BY_UPDATE } from "../queries/filters.ts";
import { leafFields, valuesAt } from "../schema.ts";
import type { Asset, ContentType } from "../types.ts";

async function findInType(
  scope: Scope,
  type: ContentType,
  assets: Set<string>,
  since: string,
): Promise<string[]> {
  const paths = leafFields(type.schema).flatMap(({ field, path }) =>
    field.data_type === "file" ? path : [],
  );
  if (paths.length === 0) return [];
  const filesOf = ({ entry }: Admitted): Asset[] => paths.flatMap((path) => valuesAt(entry, path) as Asset[]);
  const keysOfUsers = (entries: Admitted[]): string[] =>
    entries.filter((entry) => filesOf(entry).some(({ uid }) => assets.has(assetKey(uid)))).map(entryKey);

  const request = { contentType: type.uid, fields: [...paths, "updated_at"] };
  const newest = await fetchEntries(scope, { ...request, sort: BY_UPDATE });
  const keys = keysOfUsers(newest.entries);
  // An entry that was last saved before an asset existed cannot use it.
  const hasSeenAll =
    newest.received.length < BATCH_SIZE ||
    newest.entries.some(({ entry }) => String(entry.updated_at) < since);
  if (hasSeenAll) return keys;
  for await (const { entries } of scanEntries(scope, {
    ...request,
    query: { updated_at: { $gte: since } },
  })) {
    keys.push(...keysOfUsers(entries));
  }
  return keys;
}

/**
 * The keys of the entries whose file fields hold one of these assets, of which the oldest was created at
 * `since`. Until an asset is published the CDA leaves such a field empty, so no page knows that it waits.
 */
export async function findAssetUsers(scope: Scope, assetKeys: string[], since: string): Promise<string[]> {
  const assets = new Set(assetKeys);
  return (await Promise.all(scope.policy.types.map((type) => findInType(scope, type, assets, since)))).flat();
}
