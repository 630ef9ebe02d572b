import type { FoundPage } from "@contentstack-webmcp/pages/internal";
import { listEntries } from "./catalogue/list-entries.ts";
import { MAX_LIMIT } from "./parameters.ts";
import { parseInput } from "./parse-input.ts";
import { toResultsCursor } from "./results.ts";

/** The list tool's input for the entries that a page's list has no room for. */
export function inputForRest({ rest }: FoundPage): object | undefined {
  if (!rest) return undefined;
  const { offset, ...list } = rest;
  try {
    const { limit: _, ...question } = parseInput(listEntries.input, list) as { limit: number };
    return { ...question, limit: MAX_LIMIT, cursor: toResultsCursor(offset, question) };
  } catch {
    // A config may hold more filters than the tool takes.
    return undefined;
  }
}
