import { toPathKey } from "@contentstack-webmcp/cda-queries/internal";
import type { Page } from "@contentstack-webmcp/pages";
import pMap from "p-map";
import type { Finding } from "../report.ts";
import { CONCURRENCY, type FetchPage } from "./fetch-page.ts";

// A site may keep entries from visitors by a switch such as `members_only`, of which the policy knows nothing.

const NAMED_LIKE_A_GATE =
  /member|private|gated|protect|premium|restrict|log_?in|subscri|paywall|hidden|draft/;
const REFUSALS = [401, 403, 404, 410];
const PAGES_TRIED = 5;

/** The top-level booleans that are on in a page's entry, as `type.field`. */
const switchesOf = ({ contentType, values }: Page): string[] =>
  Object.entries(values).flatMap(([path, held]) =>
    held?.[0] === true && !path.includes(".") ? `${contentType}.${path}` : [],
  );

async function isClosed(path: string, fetchPage: FetchPage): Promise<boolean> {
  const fetched = await fetchPage(path);
  if (!fetched.html) return REFUSALS.includes(fetched.status ?? 0);
  // A redirect leads to a sign-in or an offer.
  return toPathKey(fetched.path) !== toPathKey(path.replace(/\?.*/, ""));
}

/**
 * Finds the switches that close a page: none that has one on opens, though others of its type do. It tries
 * those of the sampled pages that are closed, and any that is named like a gate.
 */
export async function findGates(
  paths: Map<Page, string>,
  sampled: Page[],
  fetchPage: FetchPage,
): Promise<Finding[]> {
  const pathOf = (page: Page): string => paths.get(page) as string;
  async function closedAmong(pages: Page[]): Promise<Page[]> {
    const verdicts = await pMap(pages, (page) => isClosed(pathOf(page), fetchPage), {
      concurrency: CONCURRENCY,
    });
    return pages.filter((_, at) => verdicts[at]);
  }
  const all = [...paths.keys()];
  const closed = await closedAmong(sampled);
  const open = sampled.filter((page) => !closed.includes(page));
  const named = all.flatMap(switchesOf).filter((field) => NAMED_LIKE_A_GATE.test(field.replace(/.*\./, "")));

  const findings: Finding[] = [];
  for (const field of new Set([...named, ...closed.flatMap(switchesOf)])) {
    const hasIt = (page: Page): boolean => switchesOf(page).includes(field);
    const isExplained = findings.some(({ field: found = "" }) =>
      all.filter(hasIt).every((page) => switchesOf(page).includes(found)),
    );
    const tried = all.filter(hasIt).slice(0, PAGES_TRIED);
    const first = tried[0] as Page;
    const othersOpen = open.some(({ contentType }) => contentType === first.contentType);
    if (isExplained || !othersOpen || open.some(hasIt)) continue;
    if ((await closedAmong(tried)).length < tried.length) continue;
    const message = "no page opens that has this on";
    findings.push({ kind: "gated", url: pathOf(first), field, message, patch: { exclude: [field] } });
  }
  return findings;
}
