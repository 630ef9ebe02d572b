import type { Entry } from "@contentstack-webmcp/cda-queries";
import {
  entryKey,
  type ScanPosition,
  type Scope,
  scanBatch,
  toUrlKey,
} from "@contentstack-webmcp/cda-queries/internal";
import type { Page } from "@contentstack-webmcp/pages";
import { PageRenderer } from "@contentstack-webmcp/pages/internal";
import type { SerializerOverrides } from "@contentstack-webmcp/serializers";
import { entryRulings } from "./defaults.ts";
import type { DefaultRuling, EntryPointer, Survey, TypeCount } from "./report.ts";

/** No further batch is asked for after this many entries, but every type gets its first. */
const MAX_ENTRIES = 2000;
const LARGEST_SHOWN = 5;

const toPointer = ({ contentType, uid, title, url }: Page): EntryPointer => ({
  contentType,
  uid,
  title,
  url,
});

function findDuplicateUrls(pages: Page[]): Survey["duplicateUrls"] {
  const byUrl = new Map<string, EntryPointer[]>();
  for (const page of pages) {
    const url = page.url && toUrlKey(page.url);
    if (url) byUrl.set(url, [...(byUrl.get(url) ?? []), toPointer(page)]);
  }
  return [...byUrl].flatMap(([url, entries]) => (entries.length > 1 ? [{ url, entries }] : []));
}

/** The same scope, whose policy also notes each entry that the defaults hide, unlist or keep out of indexes. */
function notingRulings(scope: Scope, rulings: Map<string, DefaultRuling>): Scope {
  const { client, policy } = scope;
  const seen = new Set<string>();
  function note(raw: Entry, contentType: string): void {
    const key = entryKey({ contentType, uid: raw.uid });
    for (const ruling of seen.has(key) ? [] : entryRulings(client.config, policy, raw, contentType)) {
      const { entries = [] } = rulings.get(ruling.subject) ?? {};
      rulings.set(ruling.subject, {
        ...ruling,
        entries: [...entries, raw.url?.trim() || raw.title || raw.uid],
      });
    }
    seen.add(key);
  }
  const admit: typeof policy.admit = (raw, contentType, locale) => {
    note(raw, contentType);
    return policy.admit(raw, contentType, locale);
  };
  return { ...scope, policy: { ...policy, admit } };
}

/** Reads the exposed entries of one locale, a batch of each type in turn. */
export async function surveyEntries(
  plainScope: Scope,
  serializers?: SerializerOverrides,
): Promise<{ survey: Survey; pages: Page[]; rulings: DefaultRuling[] }> {
  const rulings = new Map<string, DefaultRuling>();
  const scope = notingRulings(plainScope, rulings);
  const { client, policy } = scope;
  const renderer = new PageRenderer(scope, serializers);
  const pages: Page[] = [];
  const scans = policy.types.map((type): { tally: TypeCount; position?: ScanPosition } => ({
    tally: {
      uid: type.uid,
      embedded: !policy.listed.includes(type),
      entries: 0,
      hidden: 0,
      unlisted: 0,
      noindex: 0,
    },
  }));

  let read = 0;
  const unfinished = (): typeof scans => scans.filter(({ position }) => !position?.isDone);
  while (unfinished().length > 0 && read < MAX_ENTRIES) {
    for (const scan of unfinished()) {
      if (scan.position && read >= MAX_ENTRIES) continue;
      const { tally } = scan;
      const { entries, received, position } = await scanBatch(
        scope,
        { contentType: tally.uid },
        scan.position,
      );
      scan.position = position;
      read += received.length;
      tally.entries += entries.length;
      tally.hidden += received.length - entries.length;
      tally.unlisted += entries.filter(({ unlisted }) => unlisted).length;
      if (tally.embedded) continue;
      tally.noindex += entries.filter(({ url, noindex, unlisted }) => url && noindex && !unlisted).length;
      pages.push(...(await renderer.render(entries)));
    }
  }

  const types = scans.map(({ tally, position }): TypeCount => {
    if (position?.isDone) return tally;
    const canHide =
      client.config.exclude || policy.flags[tally.uid]?.some(({ effect }) => effect === "hidden");
    return canHide ? { ...tally, atLeast: true } : { ...tally, entries: position?.count ?? 0 };
  });
  const largest = pages.toSorted((a, b) => b.markdown.length - a.markdown.length).slice(0, LARGEST_SHOWN);
  const survey = {
    read,
    complete: unfinished().length === 0,
    types,
    duplicateUrls: findDuplicateUrls(pages),
    largestEntries: largest.map((page) => ({ ...toPointer(page), characters: page.markdown.length })),
  };
  return { survey, pages, rulings: [...rulings.values()] };
}
