import { mapPaced } from "@contentstack-webmcp/pages/internal";
import type { LookUp } from "./types.ts";

/** Whether so many edits turn one word into the other. A swap of two letters is one edit. */
export function isWithinEdits(a: string, b: string, edits: number): boolean {
  if (Math.abs(a.length - b.length) > edits) return false;
  if (edits === 0 || a === b) return a === b;
  let same = 0;
  while (a[same] === b[same]) same++;
  const after = (inA: number, inB: number): boolean =>
    isWithinEdits(a.slice(same + inA), b.slice(same + inB), edits - 1);
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same];
  return after(1, 1) || after(1, 0) || after(0, 1) || (isSwap && after(2, 2));
}

/** The terms that a look-up asks for, given a way to list those with a first letter (a UTF-16 unit). */
export async function selectTerms(
  { terms, prefixes, similar }: LookUp,
  termsUnder: (letter: string) => Iterable<string>,
): Promise<string[]> {
  const scans = [
    ...prefixes.map((prefix) => ({ typed: prefix, fits: (term: string) => term.startsWith(prefix) })),
    ...similar.map(({ term: typed, edits }) => ({
      typed,
      fits: (term: string) => isWithinEdits(typed, term, edits),
    })),
  ];
  const selected = new Set(terms);
  await mapPaced(scans, ({ typed, fits }) => {
    for (const term of termsUnder(typed.charAt(0))) if (fits(term)) selected.add(term);
  });
  return [...selected];
}
