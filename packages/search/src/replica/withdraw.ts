import { entryKey, type Scalar } from "@contentstack-webmcp/cda-queries/internal";
import { FILES, type Page, unpackTarget } from "@contentstack-webmcp/pages/internal";
import { escapeMarkdown } from "@contentstack-webmcp/serializers/internal";
import pMap from "p-map";
import type { Unpublished } from "../stores/types.ts";
import { type Copy, nextRevision } from "./copy.ts";

const READS_AT_ONCE = { concurrency: 16 };

/** What is left of a page until it can be rendered without the entry that went. */
export function toOutdated(page: Page, uids: Set<string>): Page {
  // A file keeps its text out of sight, since another page may still offer it.
  if (page.contentType === FILES) return { ...page, unlisted: true, problem: "outdated" };
  const isOther = (value: Scalar): boolean => !uids.has(unpackTarget(value).uid);
  const values = Object.entries(page.values).map(([path, held = []]) => [path, held.filter(isOther)]);
  const markdown = `# ${escapeMarkdown(page.title)}`;
  return {
    ...page,
    markdown,
    summary: "",
    facts: {},
    rowFacts: undefined,
    values: Object.fromEntries(values),
    problem: "outdated",
  };
}

/** Takes entries out of a copy without asking the CDA, which may be slow or down. A sync mends what it touches. */
export async function withdraw(
  { store, state }: Pick<Copy, "store" | "state">,
  entries: Unpublished[],
): Promise<void> {
  if (entries.length === 0) return;
  const revision = nextRevision(store.state ?? state);
  for (const locale of state.locales) {
    // A translation stays when the entry goes in another locale.
    const isGoneHere = async (entry: Unpublished): Promise<boolean> =>
      !entry.locale ||
      entry.locale === (locale || state.masterLocale) ||
      entry.locale === ((await store.get(locale, entryKey(entry)))?.locale ?? state.locales[0]);
    const verdicts = await pMap(entries, isGoneHere, READS_AT_ONCE);
    const gone = entries.filter((_, at) => verdicts[at]);
    if (gone.length === 0) continue;
    const keys = new Set(gone.map(entryKey));
    const uids = new Set(gone.map(({ uid }) => uid));
    const dependents = [...new Set(await store.findDependents([...keys]))].filter((key) => !keys.has(key));
    const showing = await pMap(dependents, (key) => store.get(locale, key), READS_AT_ONCE);
    const put = showing.flatMap((page) => (page ? toOutdated(page, uids) : []));
    await store.write({ locale, put, remove: [...keys], revision });
  }
  const current = store.state ?? state;
  const dueNow = Object.fromEntries(entries.map((entry) => [entryKey(entry), 0]));
  await store.saveState({ ...current, revision, unsettled: { ...current.unsettled, ...dueNow } });
}
