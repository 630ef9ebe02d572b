import type { CdaClient, RequestOptions } from "../http/client.ts";
import { fetchAll } from "../http/paging.ts";
import { createPolicy, type Policy } from "../policy/policy.ts";
import type { ContentType } from "../types.ts";

/** What every request of one call shares. */
export interface CdaContext extends RequestOptions {
  client: CdaClient;
  policy: Policy;
}

/** The same, within one locale. */
export interface Scope extends CdaContext {
  locale: string;
}

export const localeParams = (locale: string): object => (locale ? { locale, include_fallback: true } : {});

/** Every content type of the stack, before the policy. Never for an agent. */
export function fetchAllTypes(client: CdaClient, options: RequestOptions = {}): Promise<ContentType[]> {
  const params = {
    include_global_field_schema: true,
    include_branch: client.config.stack?.branch ? true : undefined,
  };
  return fetchAll(client, { path: "/content_types", key: "content_types", params }, options);
}

/** The policy, applied to the stack's current schema. */
export function loadPolicy(client: CdaClient, options: RequestOptions = {}): Promise<Policy> {
  const load = async (shared: RequestOptions): Promise<Policy> =>
    createPolicy(client, await fetchAllTypes(client, shared));
  return client.remember("policy", load, options);
}
