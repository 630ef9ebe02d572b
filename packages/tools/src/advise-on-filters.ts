import type { writeAdvice } from "./filter-advice.ts";

/** As `writeAdvice`, whose code a tab loads only for a call that has filters. */
export const adviseOnFilters: typeof writeAdvice = async (context, input, result) => {
  if (!input.term && !input.filters?.length) return [];
  return (await import("./filter-advice.ts")).writeAdvice(context, input, result);
};
