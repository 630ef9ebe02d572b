import {
  type Address,
  type Admitted,
  type CdaContext,
  type Collection,
  createCdaRepository,
  type FilterField,
  type ListQuery,
  type ListResult,
  parseKey,
  toArray,
} from "@contentstack-webmcp/cda-queries/internal";
import type { SerializerOverrides } from "@contentstack-webmcp/serializers/internal";
import { type LinkQuery, type Links, type PageCollection, selectLinks, toListQuery } from "./collection.ts";
import type { Page } from "./page.ts";
import { PageRenderer } from "./render.ts";
import { FOOTER_KEY, findFooter } from "./site/footer.ts";

const MAX_LINKS_OF_A_TYPE = 100;

/** Asks the CDA for each call's entries, and renders them. */
export class LiveCollection implements PageCollection {
  readonly #entries: Collection<Admitted>;

  constructor(
    readonly context: CdaContext,
    readonly serializers?: SerializerOverrides,
  ) {
    this.#entries = createCdaRepository(context).collection;
  }

  async get(locale: string, key: string): Promise<Page | undefined> {
    if (key === FOOTER_KEY) return findFooter(this.context, this, locale);
    const fetching = this.#entries.get(locale, key).then(toArray);
    const [page] = await this.render(locale, [parseKey(key).contentType], fetching);
    return page;
  }

  atAddress(locale: string, address: Address, contentTypes: string[] = []): Promise<Page[]> {
    return this.render(locale, contentTypes, this.#entries.atAddress(locale, address, contentTypes));
  }

  async list(locale: string, query: ListQuery): Promise<ListResult<Page>> {
    const listing = this.#entries.list(locale, query);
    const items = await this.render(
      locale,
      [query.contentType],
      listing.then(({ items }) => items),
    );
    return { ...(await listing), items };
  }

  async countEmpty(locale: string, contentType: string, field: FilterField): Promise<number | undefined> {
    return this.#entries.countEmpty?.(locale, contentType, field);
  }

  async links(locale: string, query: LinkQuery): Promise<Links> {
    const withoutText = createCdaRepository(this.context, []).collection;
    const { items } = await withoutText.list(locale, toListQuery(query, MAX_LINKS_OF_A_TYPE));
    return selectLinks(items, query);
  }

  /** Renders entries that are on their way. The terms of their types are fetched meanwhile. */
  async render(locale: string, contentTypes: string[], fetching: Promise<Admitted[]>): Promise<Page[]> {
    const renderer = new PageRenderer({ ...this.context, locale }, this.serializers);
    const [entries] = await Promise.all([fetching, renderer.references.prefetchTerms(contentTypes)]);
    return renderer.render(entries);
  }
}
