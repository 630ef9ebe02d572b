import {
  listNames,
  type UrlMapping,
  type UrlScheme,
  WebMcpError,
} from "@contentstack-webmcp/cda-queries/internal";
import { type CallContext, storedLookups } from "@contentstack-webmcp/pages/internal";
import type { Manifest } from "../snapshot/format.ts";
import { FileCollection } from "../snapshot/read/file-corpus.ts";
import type { Load } from "../snapshot/read/files.ts";
import { loadUrlMapping } from "../snapshot/read/site-urls.ts";
import { ContentSource, type Freshness, type Query } from "./content-source.ts";

export interface StaticOptions {
  /** Left out: what the site's own gave when the snapshot was made. */
  urls?: UrlMapping;
  maxReadChars?: number;
}

/** The pages of a public snapshot as they were when it was made. It asks the CDA nothing. */
export class StaticSource extends ContentSource {
  readonly #files: FileCollection;

  constructor(
    readonly manifest: Manifest,
    readonly load: Load,
    readonly options: StaticOptions,
  ) {
    super(options.maxReadChars);
    this.#files = new FileCollection(manifest.indexes, load);
  }

  async assets(): Promise<never> {
    throw new WebMcpError("not_found", "This site's files cannot be searched. Search its entries instead.");
  }

  async refresh(): Promise<void> {}

  protected async run<Result extends object>(
    call: CallContext & { url?: string },
    _about: unknown,
    query: Query<Result>,
  ): Promise<Result & Freshness> {
    const collection = this.#files;
    const result = await query({
      collection,
      scheme: await this.#schemeFor(call),
      types: this.manifest.types,
      isWhole: true,
      masterLocale: async () => this.manifest.masterLocale,
      ...storedLookups(collection, async (locale) => (await collection.filesOf(locale)).taxonomies()),
    });
    return { ...result, caveat: this.#describeValues() };
  }

  #describeValues(): string | undefined {
    const { types, valuesAt } = this.manifest;
    const names = types.flatMap(({ fields }) =>
      fields.flatMap(({ isExternal, name }) => (isExternal ? name : [])),
    );
    if (names.length === 0) return undefined;
    const listed = listNames([...new Set(names)]);
    if (!valuesAt) return `Some entries lack their ${listed} here, so filters on that miss them.`;
    return `The values of ${listed} are as of ${new Date(valuesAt).toISOString().slice(0, 16).replace("T", " ")} UTC, and may have changed.`;
  }

  /** Without the site's `urls` functions, the snapshot tells what they gave for the call's URLs. */
  async #schemeFor({ url, pageUrl }: CallContext & { url?: string }): Promise<UrlScheme> {
    const { locales, config, siteUrls } = this.manifest;
    if (this.options.urls || !siteUrls) return { locales, config: { ...config, urls: this.options.urls } };
    const extraUrls = config.extraPages?.map((page) => page.url) ?? [];
    const typed = [url, pageUrl].filter((each) => each !== undefined);
    const urls = await loadUrlMapping(siteUrls, this.load, [...typed, ...extraUrls]);
    return { locales, config: { ...config, urls } };
  }
}
