import { entryKey, type Scalar } from "@contentstack-webmcp/cda-queries/queries";
import { escapeMarkdown } from "@contentstack-webmcp/serializers/text";
import { type Page, unpackTarget } from "../pages/page.ts";
import { type Copy, nextRevision } from "./job.ts";

/** An entry or asset that a webhook says is no longer published. */
export interface Unpublished {
  contentType: string;
  uid: string;
  /** Left out: in every locale. */
  locale?: string;
}

/** What is left of a page until it can be rendered without the entry that went. */
function toOutdated(page: Page, { uid }: Unpublished): Page {
  const isOther = (value: Scalar): boolean => unpackTarget(value).uid !== uid;
  const values = Object.entries(page.values).map(([path, held = []]) => [path, held.filter(isOther)]);
  const markdown = `# ${escapeMarkdown(page.title)}`;
  return {
    ...page,
    markdown,
    summary: "",
    facts: {},
    values: Object.fromEntries(values),
    problem: "outdated",
  };
}

/** Takes an entry out of a copy without asking the CDA, which may be down. The next sync mends what it touched. */
export async function withdraw({ store, state }: Copy, entry: Unpublished): Promise<void> {
  const key = entryKey(entry);
  const dependents = [...new Set(await store.findDependents([key]))];
  const revision = nextRevision(state);
  for (const locale of state.locales) {
    const page = await store.get(locale, key);
    // A translation stays when the entry goes in another locale.
    const sources = [locale || state.masterLocale, page?.locale ?? state.locales[0]];
    if (entry.locale && !sources.includes(entry.locale)) continue;
    const showing = await Promise.all(dependents.map((other) => store.get(locale, other)));
    const put = showing.flatMap((other) => (other && other.key !== key ? toOutdated(other, entry) : []));
    await store.write({ locale, put, remove: [key], revision });
  }
  const current = store.state ?? state;
  await store.saveState({ ...current, revision, unsettled: { ...current.unsettled, [key]: 0 } });
}
