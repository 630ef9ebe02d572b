import type { Patch } from "./patch.ts";
import type { Finding, Question, Suggestion } from "./report.ts";

/** A sample of pages cannot tell what is meant to be public, so the owner decides on each such patch. */
function askAbout({
  contentTypes,
  embeddedTypes,
  restoreFields,
  excludeFields,
  fields,
}: Patch): string | undefined {
  const shows = Object.values(fields ?? {}).map(({ show }) => show);
  const types = [...(contentTypes ?? []), ...(embeddedTypes ?? [])];
  if (types.length > 0) return `Is every field of ${types.join(" and ")} public?`;
  if (restoreFields?.length || shows.includes(true)) return "Is it public in every entry?";
  if (excludeFields?.length || shows.includes(false))
    return "Is it private? A cached page, or one outside the sample, may be why it was not seen.";
  return undefined;
}

/** Text that no field holds may be what a field held last week. */
const askAboutProse = ({ kind, patch }: Finding): string | undefined =>
  kind === "missing" && patch?.extraPages
    ? "Is this text in the site's code, and not from a cached copy of the page?"
    : undefined;

/** Separates the patches that are safe to paste from those that the owner must decide on. */
export function sortPatches(
  suggestions: Suggestion[],
  findings: Finding[],
): { safe: Patch[]; questions: Question[] } {
  const offers = [
    ...suggestions.map(({ subject, patch }) => ({ subject, patch, question: askAbout(patch) })),
    ...findings.flatMap((finding) => {
      const { field, url, patch } = finding;
      if (!patch) return [];
      return { subject: field ?? url, patch, question: askAboutProse(finding) ?? askAbout(patch) };
    }),
  ];
  return {
    safe: offers.flatMap(({ question, patch }) => (question ? [] : patch)),
    questions: offers.flatMap(({ subject, question, patch }) =>
      question ? { subject, question, patch } : [],
    ),
  };
}
