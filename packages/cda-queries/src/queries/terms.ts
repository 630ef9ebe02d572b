/** How many of a taxonomy's terms are read. */
export const MAX_TERMS = 1000;

export interface Term {
  uid: string;
  name: string;
  parent?: string;
}

export interface TermList {
  terms: Term[];
  /** False where the stack does not publish its taxonomy, so that names and parents are unknown. */
  isComplete: boolean;
}

/** By taxonomy, its terms by UID. A taxonomy that the stack does not publish has none. */
export type Taxonomies = Map<string, Map<string, Term>>;

/** A term's UID and those above it. */
export function withAncestors(uid: string, terms?: Map<string, Term>): string[] {
  // A set visits what is added during the loop, and ends a cycle.
  const line = new Set([uid]);
  for (const each of line) line.add(terms?.get(each)?.parent ?? each);
  return [...line];
}

/** The name of a term, then the names of those above it. */
export const lineOfNames = (uid: string, terms?: Map<string, Term>): string[] =>
  withAncestors(uid, terms).flatMap((each) => terms?.get(each)?.name ?? []);

export const indexTerms = (terms: Record<string, Term[]>): Taxonomies =>
  new Map(Object.entries(terms).map(([uid, all]) => [uid, new Map(all.map((term) => [term.uid, term]))]));

/** A taxonomy's published terms, or else the UIDs of the terms that are in use. */
export async function toTermList(published: Term[], findUsed: () => Promise<string[]>): Promise<TermList> {
  if (published.length > 0) return { terms: published, isComplete: published.length < MAX_TERMS };
  const uids = [...new Set(await findUsed())].sort();
  return { terms: uids.map((uid) => ({ uid, name: uid })), isComplete: false };
}
