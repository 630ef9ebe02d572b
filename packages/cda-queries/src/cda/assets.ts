import { BATCH_SIZE } from "../http/paging.ts";
import type { Asset } from "../types.ts";
import { localeParams, type Scope } from "./context.ts";

/**
 * One batch of assets, before the policy. Without a locale the CDA gives a row for each published one,
 * so the master locale must be passed by its code.
 */
export async function fetchAssets(
  scope: Scope,
  params: { query: object; skip?: number; limit?: number },
): Promise<Asset[]> {
  const all = { ...localeParams(scope.locale), limit: BATCH_SIZE, ...params };
  return (await scope.client.get<{ assets: Asset[] }>("/assets", all, { ...scope, variants: undefined }))
    .assets;
}
