import type { UrlMapping } from "@contentstack-webmcp/cda-queries";
import { WebMcpError } from "@contentstack-webmcp/cda-queries/config";
import type { UrlScheme } from "@contentstack-webmcp/cda-queries/queries";
import { createStoredCollection } from "../../source/stored.ts";
import type { CallContext, ContentSource, PageCollection } from "../../source/types.ts";
import { createViews, type Run } from "../../source/views.ts";
import { SnapshotError } from "../error.ts";
import { type LocaleIndex, MANIFEST, type Manifest } from "../format.ts";
import { FileCorpus } from "./corpus.ts";
import { CorpusReader } from "./corpus-reader.ts";
import type { Load } from "./files.ts";

export interface StaticOptions {
  /** Left out: what the site's own gave when the snapshot was made. */
  urls?: UrlMapping;
  maxReadChars?: number;
}

/** The pages of a snapshot as they were when it was made. It asks the CDA nothing. */
export function createStaticSource(manifest: Manifest, load: Load, options: StaticOptions): ContentSource {
  const corpora = new Map<string, FileCorpus>();

  async function corpusOf(locale: string): Promise<FileCorpus> {
    const hash = manifest.indexes[locale];
    if (!hash) throw new SnapshotError(`${MANIFEST} is damaged`);
    const corpus = corpora.get(locale) ?? new FileCorpus(await load<LocaleIndex>(hash), load);
    corpora.set(locale, corpus);
    return corpus;
  }
  const reader = new CorpusReader(corpusOf);

  const collectionOf = (locale: string): PageCollection => ({
    ...createStoredCollection(reader, locale, {}),
    async terms(contentType, field) {
      const taxonomies = await (await corpusOf(locale)).taxonomies();
      return createStoredCollection(reader, locale, taxonomies).terms(contentType, field);
    },
  });

  async function urlsFor({ url, pageUrl }: CallContext & { url?: string }): Promise<UrlMapping | undefined> {
    if (options.urls || !manifest.siteUrls) return options.urls;
    const { loadUrlMapping } = await import("./site-urls.ts");
    const extraUrls = manifest.config.extraPages?.map((page) => page.url) ?? [];
    const urls = [url, pageUrl].filter((each) => each !== undefined);
    return loadUrlMapping(manifest.siteUrls, load, [...urls, ...extraUrls]);
  }

  async function viewsFor(call: CallContext): Promise<ReturnType<typeof createViews>> {
    const { locales, config, types, masterLocale } = manifest;
    const scheme: UrlScheme = { locales, config: { ...config, urls: await urlsFor(call) } };
    const run: Run = (_call, _reach, answer) =>
      answer({ scheme, types, masterLocale: async () => masterLocale, in: collectionOf });
    return createViews(scheme, run, options.maxReadChars);
  }

  return {
    overview: async (request) => (await viewsFor(request)).overview(request),
    describeType: async (request) => (await viewsFor(request)).describeType(request),
    byUrl: async (request) => (await viewsFor(request)).byUrl(request),
    byUid: async (request) => (await viewsFor(request)).byUid(request),
    list: async (request) => (await viewsFor(request)).list(request),
    sitemap: async (request) => (await viewsFor(request)).sitemap(request),
    search: async (request) => (await viewsFor(request)).search(request),
    async assets() {
      throw new WebMcpError("not_found", "This site's files cannot be searched. Search its entries instead.");
    },
    async refresh() {},
  };
}
