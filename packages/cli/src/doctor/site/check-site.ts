import type { ContentType } from "@contentstack-webmcp/cda-queries";
import { createPolicy, ifFound, type Scope, toPathKey } from "@contentstack-webmcp/cda-queries/internal";
import type { Page } from "@contentstack-webmcp/pages";
import { type ContentstackConfig, createSite } from "@contentstack-webmcp/tools";
import pMap from "p-map";
import type { Patch } from "../patch.ts";
import type { Finding, SiteReport } from "../report.ts";
import { compareFields } from "./compare-fields.ts";
import {
  type CrawledSite,
  comparePages,
  describeRoute,
  findAbsence,
  findShared,
  type Route,
} from "./compare-pages.ts";
import { CONCURRENCY, createPageFetcher, type FetchPage } from "./fetch-page.ts";
import { findGates } from "./find-gates.ts";
import { findPrefix, toUrlMapping, withPrefix } from "./find-prefix.ts";
import type { HtmlPage } from "./read-html.ts";
import { choosePages, type Sample } from "./sample.ts";
import { createValueReader } from "./stored-values.ts";
import { Haystack, sizeOf, toIntlLocale } from "./text.ts";

const MAX_NAVIGATION_LINKS = 40;
/** A shorter description is a placeholder, such as "Home page". */
const MIN_DESCRIPTION_SIZE = 20;
/** Files, and routes that act or belong to one visitor. */
const NOT_CONTENT =
  /\.(?!html?$)\w{2,5}$|\/(api|auth|admin|cdn-cgi|(my-)?account|cart|basket|bag|checkout|wishlist|search|register|(log|sign)[-_]?(in|out|up))(\/|$)/i;

/** What `doctor` has learnt of the stack. */
export interface StackSurvey {
  config: ContentstackConfig;
  scope: Scope;
  all: ContentType[];
  pages: Page[];
  locales: string[];
}

interface SiteCheck {
  report?: SiteReport;
  /** The `site` option. */
  site?: Patch["site"];
  fault?: string;
}

const mapFew = <Item, Result>(items: Item[], map: (item: Item) => Promise<Result>): Promise<Result[]> =>
  pMap(items, map, { concurrency: CONCURRENCY });

/** Reads as an agent in a tab does, so that it reads the stack itself and builds no replica. */
function createAgent(config: ContentstackConfig): (url: string) => Promise<Page | undefined> {
  const { source } = createSite({ ...config, searchIndex: undefined, snapshot: undefined }, { inTab: true });
  return async (url) => (await ifFound(source.byUrl({ url })))?.item;
}

/** The listed pages by their paths. A whole URL counts only if it is this site's. */
function toPaths({ pages, config }: StackSurvey, origin: string): Map<Page, string> {
  const origins = [origin, config.site && new URL(config.site.url).origin];
  const pairs = pages.flatMap((page): [Page, string][] => {
    const url = page.url && !page.unlisted && URL.canParse(page.url, origin) && new URL(page.url, origin);
    return url && origins.includes(url.origin)
      ? [[page, url.pathname.replace(/^\/+/, "/") + url.search]]
      : [];
  });
  return new Map(pairs);
}

function nameSite(url: URL, home: HtmlPage): Patch["site"] {
  const parts = home.title.split(/ [|·–—-] /).filter((part) => part && !/^home( ?page)?$/i.test(part));
  return {
    name: home.siteName || parts.at(-1) || url.hostname,
    url: url.origin,
    description:
      home.description && sizeOf(home.description) >= MIN_DESCRIPTION_SIZE ? home.description : undefined,
  };
}

async function takeSamples(
  urls: string[],
  fetchPage: FetchPage,
  { config, scope, all }: StackSurvey,
): Promise<{ samples: Sample[]; failures: Finding[] }> {
  const read = createAgent(config);
  const readValues = createValueReader(scope, all);
  const results = await mapFew(urls, async (url): Promise<Sample | Finding> => {
    const fetched = await fetchPage(url);
    if (!fetched.html) return { kind: "url", url, message: fetched.problem };
    const page = await read(url);
    if (!page)
      return { kind: "url", url, message: "opens, but agents find no page there: check urls.fromSite" };
    const { html } = fetched;
    const locale = toIntlLocale(html.language?.includes("-") ? html.language : page.locale);
    return { page, url, html, locale, markdown: page.markdown, values: await readValues(page) };
  });
  return {
    samples: results.filter((each) => "html" in each),
    failures: results.filter((each) => "kind" in each),
  };
}

/** A type that a finding embeds brings all its fields, so those are compared too. */
async function compareAllFields(
  samples: Sample[],
  stack: StackSurvey,
  siteText: Haystack,
): Promise<Finding[]> {
  const findings = compareFields(samples, stack.scope, siteText);
  const added = findings.flatMap(({ patch }) => patch?.embeddedTypes ?? []);
  if (added.length === 0) return findings;
  const config = { ...stack.config, embeddedTypes: [...(stack.config.embeddedTypes ?? []), ...added] };
  const client = { ...stack.scope.client, config };
  const read = createAgent(config);
  const reread = await mapFew(samples, async (sample) => ({
    ...sample,
    markdown: (await read(sample.url))?.markdown ?? "",
  }));
  const following = compareFields(
    reread,
    { ...stack.scope, client, policy: createPolicy(client, stack.all) },
    siteText,
  );
  const isNew = ({ field = "", patch }: Finding): boolean =>
    added.some((type) => field.startsWith(`${type}.`)) && !patch?.restoreFields?.length;
  const noted = following
    .filter(isNew)
    .map((each) => ({ ...each, message: `${each.message}, once its type is embedded` }));
  return [...findings, ...noted];
}

/** The paths that the frame of these pages links to, in the default locale. */
function findNavigation(pages: HtmlPage[], { scope, locales }: StackSurvey): string[] {
  const { isFrameLink } = findShared(pages);
  const own = scope.locale || locales[0] || "";
  const otherLocales = locales
    .flatMap((code) => [code, code.split("-")[0]])
    .filter((code) => !own.startsWith(`${code}`));
  const paths = pages
    .flatMap(({ links }) => links)
    .flatMap(({ path, inFrame }) => (inFrame || isFrameLink(path) ? [path] : []))
    .filter((path) => !NOT_CONTENT.test(path) && !otherLocales.includes(toPathKey(path).split("/")[1]));
  return [...new Map(paths.map((path) => [toPathKey(path), path])).values()].slice(0, MAX_NAVIGATION_LINKS);
}

/** Of the paths that open on the site, those at which agents find no page. */
async function findRoutes(paths: string[], fetchPage: FetchPage, { config }: StackSurvey): Promise<Route[]> {
  const read = createAgent(config);
  const named = config.extraPages?.map(({ url }) => toPathKey(url)) ?? [];
  const unnamed = paths.filter((path) => !named.includes(toPathKey(path)));
  const routes = await mapFew(unnamed, async (url) => {
    const fetched = await fetchPage(url);
    const opens = fetched.html && toPathKey(fetched.path) === toPathKey(url);
    return opens && !(await read(url)) ? [{ url, html: fetched.html }] : [];
  });
  return routes.flat();
}

/** Compares the samples, and the pages in their navigation, where the listing pages are. */
async function compare(
  first: Sample[],
  pages: CrawledSite["pages"],
  fetchPage: FetchPage,
  stack: StackSurvey,
): Promise<Omit<SiteReport, "url">> {
  const navigation = findNavigation(
    first.map(({ html }) => html),
    stack,
  );
  const sampled = first.map(({ url }) => toPathKey(url));
  const further = navigation.filter(
    (path) => pages.has(toPathKey(path)) && !sampled.includes(toPathKey(path)),
  );
  const samples = [...first, ...(await takeSamples(further, fetchPage, stack)).samples];
  const others = navigation.filter((path) => !pages.has(toPathKey(path)));
  const routes = await findRoutes(others, fetchPage, stack);
  const site = {
    scope: stack.scope,
    config: stack.config,
    pages,
    ...findShared(samples.map(({ html }) => html)),
  };

  const absences = samples.map((sample) => findAbsence(sample, site));
  const where = (absence?: string): Sample[] => samples.filter((_, at) => absences[at] === absence);
  // A field that only cards use shows on other pages than its own.
  const menuPages = (await mapFew(others, fetchPage)).flatMap(({ html }) => html ?? []);
  const siteText = new Haystack(
    [...samples.map(({ html }) => html), ...menuPages].map(({ allText }) => allText),
  );
  const message = "opens, but shows none of its entry's text";
  return {
    compared: where().map(({ url }) => url),
    renderedInBrowser: where("shell").map(({ url }) => url),
    findings: [
      ...where("other").map(({ url }): Finding => ({ kind: "url", url, message })),
      ...(await compareAllFields(where(), stack, siteText)),
      ...comparePages(where(), site),
      ...routes.map((route) => describeRoute(route, site)),
    ],
  };
}

/** Compares a sample of the real site's pages with what agents read, in the default locale. */
export async function checkSite(url: URL, given: StackSurvey): Promise<SiteCheck> {
  const fetchPage = createPageFetcher(url.origin, given.config.site?.fetch);
  const home = await fetchPage(url.pathname.replace(/^\/+/, "/"));
  if (!home.html && !home.status) return { fault: `${url.href} ${home.problem}. Check --site.` };

  const paths = toPaths(given, url.origin);
  const sampled = choosePages([...paths.keys()]);
  const chosen = [...new Set(sampled.flatMap((page) => paths.get(page) ?? []))];
  const hints = home.html ? [home.path, ...home.html.links.map(({ path }) => path)] : [];
  const locale = given.scope.locale || given.locales[0] || "";
  const urls = given.config.urls ? undefined : await findPrefix(fetchPage, { paths: chosen, hints, locale });
  const stack = urls ? { ...given, config: { ...given.config, urls: toUrlMapping(urls) } } : given;
  const onSite = (path: string): string => withPrefix(urls?.prefix ?? "", path);

  const { samples, failures } = await takeSamples(chosen.map(onSite), fetchPage, stack);
  if (!samples[0]) {
    const example = failures[0] ? `${failures[0].url} ${failures[0].message}` : "no entry has a URL there";
    return { fault: `No page of ${url.origin} could be compared: ${example}. Check --site and urls.` };
  }
  const sitePaths = new Map([...paths].map(([page, path]) => [page, onSite(path)]));
  const gates = await findGates(sitePaths, sampled, fetchPage);
  const pages = new Map([...sitePaths].map(([page, path]) => [toPathKey(path), page]));
  const { findings, ...lists } = await compare(samples, pages, fetchPage, stack);
  const prefixed: Finding[] = urls
    ? [{ kind: "url", url: "/", message: `the site puts ${urls.prefix} before every path`, patch: { urls } }]
    : [];
  return {
    report: { url: url.origin, ...lists, findings: [...gates, ...prefixed, ...failures, ...findings] },
    site: nameSite(url, home.html ?? samples[0].html),
  };
}
