import {
  type Admitted,
  type CdaContext,
  createCdaRepository,
} from "@contentstack-webmcp/cda-queries/internal";
import type { SerializerOverrides } from "@contentstack-webmcp/serializers";
import type { Page } from "../pages/page.ts";
import { PageRenderer } from "../pages/render.ts";
import { selectLinks, toListQuery } from "../stores/links.ts";
import type { PageCollection, PageRepository } from "./types.ts";

const MAX_LINKS_OF_A_TYPE = 100;

/** Asks the CDA for each call's entries, and renders them. */
export function createLiveRepository(context: CdaContext, serializers?: SerializerOverrides): PageRepository {
  const cda = createCdaRepository(context);

  function createCollection(locale: string): PageCollection {
    const entries = cda.in(locale);

    async function render(contentTypes: string[], fetching: Promise<Admitted[]>): Promise<Page[]> {
      const renderer = new PageRenderer({ ...context, locale }, serializers);
      const [admitted] = await Promise.all([fetching, renderer.references.prefetchTerms(contentTypes)]);
      return renderer.render(admitted);
    }

    return {
      isReplica: false,
      terms: entries.terms,
      targets: entries.targets,
      async byUid(contentType, uid) {
        const fetching = entries.byUid(contentType, uid).then((entry) => (entry ? [entry] : []));
        return (await render([contentType], fetching))[0];
      },
      atAddress: (address, contentTypes) => render(contentTypes, entries.atAddress(address, contentTypes)),
      async list(query) {
        const listing = entries.list(query);
        const fetching = listing.then(({ items }) => items);
        const items = await render([query.contentType], fetching);
        return { ...(await listing), items };
      },
      async links(query) {
        const withoutText = createCdaRepository(context, []).in(locale);
        return selectLinks((await withoutText.list(toListQuery(query, MAX_LINKS_OF_A_TYPE))).items, query);
      },
      async search(query) {
        const { searchCandidates } = await import("./live-search.ts");
        const within = query.within ?? cda.types.map(({ uid }) => ({ contentType: uid, where: [] }));
        const contentTypes = within.map(({ contentType }) => contentType);
        const findCandidates = (words: string): Promise<Page[]> =>
          render(contentTypes, entries.candidates(words, within));
        return searchCandidates(query, { scheme: cda.scheme, locale }, findCandidates);
      },
    };
  }
  return { ...cda, in: createCollection };
}
