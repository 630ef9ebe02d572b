import type { CdaClient } from "@contentstack-webmcp/cda-queries";
import type { ContentSource } from "./source/content-source.ts";
import { createContentSource, type SourceOptions } from "./source/stack-source.ts";

export type { Page } from "@contentstack-webmcp/pages";
export type { LinkQuery, Links, PageLink } from "@contentstack-webmcp/pages/internal";
export { type UpdateOptions, updateIndex } from "./replica/update-index.ts";
export type { SnapshotLocation } from "./snapshot/server/location.ts";
export {
  type SnapshotOptions,
  type SnapshotReport,
  updateSnapshot,
} from "./snapshot/write/update-snapshot.ts";
export type { ContentSource } from "./source/content-source.ts";
export type { SearchHit, SearchRequest, SearchResult } from "./source/search.ts";
export { createMemoryIndex } from "./stores/memory.ts";
export type {
  Draft,
  IndexState,
  Matches,
  PageChanges,
  PageReader,
  PageStore,
  SearchIndex,
  SearchQuery,
} from "./stores/types.ts";
export { createContentSource };

export type SearchOptions = SourceOptions;
export type Search = Pick<ContentSource, "search" | "refresh">;

/**
 * Ranked full-text search over what the client's policy exposes.
 *
 * @example
 * const { search } = createSearch(client);
 * const { hits } = await search({ query: "How do I return a tent?", limit: 5, offset: 0 });
 */
export const createSearch: (client: CdaClient, options?: SearchOptions) => Search = createContentSource;
