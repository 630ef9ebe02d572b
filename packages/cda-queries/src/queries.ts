// For the sibling packages: the queries over any repository, and the names in their messages. No network.

export { untilAborted } from "./abort.ts";
export { entryKey, parseKey } from "./keys.ts";
export { ASSETS } from "./policy/assets.ts";
export { type FilterField, matchFilterField, taxonomiesOf } from "./queries/filter-fields.ts";
export { compileFilters, type Filter } from "./queries/filters.ts";
export { type Listed, type ListRequest, list } from "./queries/list.ts";
export { chooseLocale, type LocaleRequest, localesOf, resolveLocale } from "./queries/locale.ts";
export { type Found, ifFound, readByUid, readByUrl, withUrlLocale } from "./queries/read.ts";
export type * from "./queries/repository.ts";
export { MAX_TERMS, type Term, toTermList } from "./queries/terms.ts";
export { findType, type TypeInfo } from "./queries/type-info.ts";
export * from "./queries/where.ts";
export { mapValues, valuesAt } from "./schema.ts";
export { fingerprint, listNames, quote, toAsciiDigits, toKey } from "./text.ts";
export { MASTER_LOCALE } from "./urls/locales.ts";
export { matchAddress } from "./urls/match-address.ts";
export { hostOf, storedPathKey, toPathKey, toPathKeys, toUrlKey } from "./urls/parse-url.ts";
export { type Address, toAddress, toSiteUrl, type UrlScheme } from "./urls/site-urls.ts";
