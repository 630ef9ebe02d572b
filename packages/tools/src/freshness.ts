import type { Freshness } from "@contentstack-webmcp/search/internal";
import type { Answer } from "./define.ts";

/** The sentence that says why an answer may be worse than usual, if it may. */
export function describeFreshness({ staleMs, isLoading }: Freshness): string | undefined {
  if (isLoading) return "The site's content is still loading, so this may lack pages. Try again in a moment.";
  if (staleMs === undefined) return undefined;
  const seconds = Math.round(staleMs / 1000);
  const age = seconds < 120 ? `${seconds} seconds` : `${Math.round(seconds / 60)} minutes`;
  return `Contentstack is not answering, so this is as of ${age} ago.`;
}

/** Adds that sentence to an answer. */
export function withFreshness(freshness: Freshness, answer: Answer): Answer {
  const note = describeFreshness(freshness);
  if (!note) return answer;
  const { staleMs } = freshness;
  const data = staleMs === undefined ? { partial: true } : { staleSeconds: Math.round(staleMs / 1000) };
  return { data: { ...answer.data, ...data }, text: `${answer.text}\n\n${note}`, provisional: true };
}
