import {
  BY_UPDATE,
  type FilterField,
  isOutage,
  isRejection,
  lacksValue,
  localeCode,
  resolveLocale,
  TIMESTAMPS,
  toArray,
} from "@contentstack-webmcp/cda-queries/internal";
import { currencyIn, currencyOf } from "@contentstack-webmcp/serializers/internal";
import type { CallContext, PageRepository } from "./collection.ts";
import { type FieldQuery, findCurrencies } from "./overview.ts";
import type { Page } from "./page.ts";

export interface SurveyRequest extends CallContext {
  contentType: string;
  filtered: FilterField[];
  sortedBy?: FilterField;
}

const MAX_PAGES_NAMED = 3;

export interface Gap {
  field: FilterField;
  count?: number;
  /** Those entries, if they are few and at hand. */
  pages?: Page[];
}

/** What may make a filtered or sorted list mean less than it seems to. */
export interface Survey {
  /** The filtered fields that some entries may leave empty. `count` is left out where it cannot be told. */
  gaps: Gap[];
  /** The prices that were compared. `currencies` is left out where they depend on the entry and cannot be told. */
  prices: { field: FilterField; currencies?: string[] }[];
  /** Left out: the master locale. */
  locale?: string;
  timeZone?: string;
}

async function findGap({ repository, locale, contentType, field }: FieldQuery): Promise<Gap> {
  const { collection } = repository;
  if (collection.countEmpty) {
    // The list is at hand, and is worth more than the count.
    const count = await collection
      .countEmpty(locale, contentType, field)
      .catch((error: unknown) => (isOutage(error) || isRejection(error) ? undefined : Promise.reject(error)));
    return { field, count };
  }
  const query = {
    contentType,
    where: [lacksValue(field.queryPath)],
    sort: BY_UPDATE,
    offset: 0,
    limit: MAX_PAGES_NAMED,
  };
  const { items, total } = await collection.list(locale, query);
  return { field, count: total, pages: total === items.length ? items : undefined };
}

async function surveyPrice(query: FieldQuery): Promise<Survey["prices"][number]> {
  const { field, locale, repository } = query;
  const { number, currencyFields, unit = "" } = field;
  if (!number || !currencyFields)
    return { field, currencies: toArray(number && currencyOf(number, unit.split(/[ /]/, 1), locale)) };
  const counted = await findCurrencies(query);
  if (counted || currencyFields.length > 0) return { field, currencies: counted };
  // An entry that is not translated keeps the price of the default locale.
  const [first = await localeCode(repository, locale)] = repository.scheme.locales;
  const [own, inherited] = [locale || first, first].map((code) => currencyIn(number, code));
  return { field, currencies: own && own === inherited ? [own] : undefined };
}

export async function survey(repository: PageRepository, request: SurveyRequest): Promise<Survey> {
  const { contentType, filtered, sortedBy } = request;
  const locale = await resolveLocale(repository, request);
  const queryOf = (field: FilterField): FieldQuery => ({ repository, locale, contentType, field });
  // An unset boolean counts as false.
  const optional = filtered.filter(
    ({ kind, path }) => kind !== "boolean" && !["title", ...TIMESTAMPS].includes(path),
  );
  const compared = [...filtered, ...toArray(sortedBy)].filter(({ isPrice }) => isPrice);
  const [gaps, prices] = await Promise.all([
    Promise.all(optional.map((field) => findGap(queryOf(field)))),
    Promise.all(compared.map((field) => surveyPrice(queryOf(field)))),
  ]);
  const timeZone = repository.scheme.config.site?.timeZone;
  return { gaps: gaps.filter(({ count }) => count !== 0), prices, locale: locale || undefined, timeZone };
}
