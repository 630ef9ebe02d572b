import { WebMcpError } from "../error.ts";
import { collectVisible } from "../http/paging.ts";
import { parseKey } from "../keys.ts";
import type { Admitted } from "../policy/policy.ts";
import type { FilterField } from "../queries/filter-fields.ts";
import { MAX_TARGETS } from "../queries/filters.ts";
import type { Repository } from "../queries/repository.ts";
import { hasField } from "../schema.ts";
import type { CdaContext, Scope } from "./context.ts";
import { type EntryRequest, fetchEntries } from "./fetch-entries.ts";
import { findByAddress } from "./find-by-address.ts";
import { countEmptyInCda, listFromCda } from "./list-entries.ts";
import { listTerms } from "./terms.ts";

async function findVisible(scope: Scope, request: EntryRequest, wanted: number): Promise<Admitted[]> {
  const { items, gaveUp } = await collectVisible(wanted, async (window) => {
    const { entries, received } = await fetchEntries(scope, { ...request, ...window });
    return { items: entries, received: received.length };
  });
  if (gaveUp) throw new WebMcpError("invalid_input", "That value fits too many entries. Pass a uid.");
  return items;
}

/** The CDA names the master locale only on entries. */
export async function findMasterLocale({ client, policy, signal }: CdaContext): Promise<string | undefined> {
  for (const { uid } of policy.listed) {
    const params = { only: { BASE: ["locale"] }, limit: 1 };
    const path = `/content_types/${uid}/entries`;
    const { entries } = await client.get<{ entries: { locale?: string }[] }>(path, params, { signal });
    if (entries[0]) return entries[0].locale;
  }
  return undefined;
}

async function findTargets(
  scope: Scope,
  field: FilterField,
  { uid, titlePattern }: { uid: string; titlePattern: string },
): Promise<Admitted[]> {
  const title = { $regex: titlePattern, $options: "i" };
  const types = scope.policy.types.filter((type) => field.targets?.includes(type.uid));
  const found = types.map((type) => {
    const query = hasField(type, "title") ? { $or: [{ uid }, { title }] } : { uid };
    return findVisible(
      { ...scope, variants: undefined },
      { contentType: type.uid, query, fields: [] },
      MAX_TARGETS,
    );
  });
  return (await Promise.all(found)).flat();
}

/** The CDA itself as a repository. `listedFields` narrows what lists fetch. */
export function createCdaRepository(context: CdaContext, listedFields?: string[]): Repository<Admitted> {
  const { client, policy } = context;
  const inLocale = (locale: string): Scope => ({ ...context, locale });
  return {
    scheme: client,
    types: policy.typeInfos,
    masterLocale: () => findMasterLocale(context),
    terms: (locale, contentType, field) => listTerms(inLocale(locale), contentType, field),
    targets: (locale, _contentType, field, wanted) => findTargets(inLocale(locale), field, wanted),
    collection: {
      async get(locale, key) {
        const { contentType, uid } = parseKey(key);
        // As a query, not a path: the SDK would not escape a UID there, and the CDA's "not found" is ambiguous.
        const { entries } = await fetchEntries(inLocale(locale), {
          contentType,
          query: { uid },
          expand: true,
        });
        return entries[0];
      },
      atAddress: (locale, address, contentTypes = []) =>
        findByAddress(inLocale(locale), address, contentTypes),
      list: (locale, query) => listFromCda(inLocale(locale), query, listedFields),
      countEmpty: (locale, contentType, field) => countEmptyInCda(inLocale(locale), contentType, field),
    },
  };
}
