export type {
  CdaConfig,
  CdaLimits,
  ExternalField,
  ExternalSource,
  ExternalValues,
  ExtraPage,
  FileText,
  StackConfig,
  UrlMapping,
} from "./config.ts";
export {
  type EntryList,
  type FoundEntries,
  type FoundEntry,
  getEntryByUid,
  getEntryByUrl,
  type ListOptions,
  type LocaleOptions,
  listContentTypes,
  listEntries,
  listLocales,
  type SearchEntriesOptions,
  searchAssets,
  searchEntries,
} from "./entries.ts";
export { type ErrorCode, WebMcpError } from "./error.ts";
export { type CdaClient, createCdaClient, type RequestOptions } from "./http/client.ts";
export type { FilterField } from "./queries/filter-fields.ts";
export type { Filter } from "./queries/where.ts";
export { type Changes, readChanges, startSync } from "./sync/changes.ts";
export type * from "./types.ts";
