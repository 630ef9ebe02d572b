import { termKey } from "../keys.ts";
import type { Policy } from "../policy/policy.ts";
import { indexTerms, lineOfNames, type Term, withAncestors } from "../queries/terms.ts";
import { leafFields, toArray } from "../schema.ts";

/** The UIDs of the taxonomies that exposed fields use. */
export function listTaxonomies(policy: Policy): string[] {
  const fields = policy.types.flatMap((type) => leafFields(type.schema)).map(({ field }) => field);
  return [
    ...new Set(
      fields.flatMap(({ taxonomies }) => toArray(taxonomies).map(({ taxonomy_uid }) => taxonomy_uid)),
    ),
  ];
}

/** The keys of the terms that were added, removed, renamed or moved, and of those below them. Sync reports none of that. */
export function findEditedTerms(before: Record<string, Term[]>, after: Record<string, Term[]>): string[] {
  const versions = [indexTerms(before), indexTerms(after)];
  return Object.keys(after).flatMap((taxonomy) => {
    const trees = versions.map((version) => version.get(taxonomy));
    const uids = new Set(trees.flatMap((tree) => [...(tree?.keys() ?? [])]));
    const isEdited = (uid: string): boolean => {
      const [old, now] = trees.map((tree) => `${lineOfNames(uid, tree)} ${withAncestors(uid, tree)}`);
      return old !== now;
    };
    return [...uids].filter(isEdited).map((uid) => termKey(taxonomy, uid));
  });
}
