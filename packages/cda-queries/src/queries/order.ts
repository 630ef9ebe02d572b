import { collate } from "../text.ts";
import type { ListQuery } from "./repository.ts";
import type { Scalar } from "./where.ts";

/** Compares the values that a list is sorted by. A missing one goes last, either way. */
export function compareValues({
  descending,
  collation,
}: ListQuery["sort"]): (a?: Scalar, b?: Scalar) => number {
  const compareTexts = collation === undefined ? undefined : collate(collation);
  return (a, b) => {
    if (a === b) return 0;
    if (a === undefined || b === undefined) return a === undefined ? 1 : -1;
    const order = compareTexts?.(String(a), String(b)) ?? (a < b ? -1 : 1);
    return descending ? -order : order;
  };
}
