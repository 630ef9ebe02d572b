import { list, type UrlScheme, withUrlLocale } from "@contentstack-webmcp/cda-queries/queries";
import { pageByUid, pageByUrl } from "./read.ts";
import type { CallContext, ContentSource, Freshness, PageRepository } from "./types.ts";

/** Whether a call is about a few pages, or about the whole site and so worth a download of it. */
export type Reach = "pages" | "site";

type Query<Result> = (repository: PageRepository) => Promise<Result>;

/** Runs one call on the best repository that there is for it. */
export type Run = <Result extends object>(
  call: CallContext,
  reach: Reach,
  answer: Query<Result>,
) => Promise<Result & Freshness>;

/** The calls that every source answers alike, wherever its pages are. A tab loads the code of those it makes. */
export function createViews(
  scheme: UrlScheme,
  run: Run,
  maxReadChars = 0,
): Omit<ContentSource, "assets" | "refresh"> {
  // Variants apply to reads and lists alone.
  const runOnSite = <Result extends object>(
    call: CallContext,
    answer: Query<Result>,
  ): Promise<Result & Freshness> => run({ ...call, variants: undefined }, "site", answer);

  return {
    async overview(request) {
      const { overview } = await import("./overview.ts");
      return runOnSite(request, (pages) => overview(pages, request));
    },
    async describeType(request) {
      const { describeType } = await import("./overview.ts");
      return runOnSite(request, (pages) => describeType(pages, request));
    },
    async byUrl(typed) {
      const request = withUrlLocale(scheme, typed);
      return run(request, "pages", (pages) => pageByUrl(pages, request));
    },
    byUid: (request) => run(request, "pages", (pages) => pageByUid(pages, request)),
    list: (request) => run(request, "pages", (pages) => list(pages, request)),
    async sitemap(request) {
      const { sitemap } = await import("./sitemap.ts");
      return runOnSite(request, (pages) => sitemap(pages, request));
    },
    async search(request) {
      const { checkSearch, search } = await import("./search.ts");
      // Checked first, so that a bad query starts no download.
      const checked = checkSearch(request);
      return runOnSite(request, (pages) => search(pages, checked, maxReadChars));
    },
  };
}
