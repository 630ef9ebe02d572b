import { WebMcpError } from "../error.ts";
import { toArray } from "../schema.ts";
import { escapeRegex, findByWords, findNamed, listNames, quote } from "../text.ts";
import type { EntryHead } from "../types.ts";
import { dateOperators } from "./date-conditions.ts";
import { type FilterField, findFilterField } from "./filter-fields.ts";
import { localeCode } from "./locale.ts";
import { dependsOnLocale, readNumber } from "./read-number.ts";
import type { Repository } from "./repository.ts";
import { type CompiledFilter, tieToRows } from "./rows.ts";
import type { TypeInfo } from "./type-info.ts";
import { numberOperators, valueOperators, wholeText } from "./value-conditions.ts";
import { type Clause, type Condition, type Filter, type Operators, pathsOf, type Scalar } from "./where.ts";

/** How many entries one value of a reference filter may stand for. */
export const MAX_TARGETS = 50;
export const BY_UPDATE = { path: "updated_at", descending: true };

export interface CompiledFilters {
  where: Clause[];
  /** The fields that were filtered on. */
  fields: FilterField[];
}

/** The entries that filters apply to. */
interface Subject {
  repository: Repository<EntryHead>;
  locale: string;
  type: TypeInfo;
}

/** Only visible targets count, so a hidden one gives the same empty list as a missing one. */
async function referenceConditions(
  subject: Subject,
  field: FilterField,
  value: string,
): Promise<Condition[]> {
  const { repository, locale, type } = subject;
  async function titled(titlePattern: string): Promise<Condition[]> {
    const pattern = new RegExp(titlePattern, "i");
    const targets = await repository.targets(locale, type.uid, field, { uid: value, titlePattern });
    const uids = targets
      .filter(({ uid, title }) => uid === value || pattern.test(title))
      .map(({ uid }) => uid);
    if (uids.length > MAX_TARGETS) {
      throw new WebMcpError(
        "invalid_input",
        `Too many titles hold ${quote(value)}. Pass a whole title or a uid.`,
      );
    }
    return uids.length > 0 ? [{ path: field.queryPath, operators: { $in: uids.sort() } }] : [];
  }
  async function isInUse(anyOf: Condition[]): Promise<boolean> {
    const query = { contentType: type.uid, where: [{ anyOf }], sort: BY_UPDATE, offset: 0, limit: 1 };
    return (await repository.collection.list(locale, query)).items.length > 0;
  }
  // A target that no listed entry refers to is on no page, so it must not hide a partial match.
  const exact = await titled(wholeText(value));
  return (await isInUse(exact)) ? exact : titled(`(^|[^a-z0-9])${escapeRegex(value)}($|[^a-z0-9])`);
}

async function termConditions(subject: Subject, fields: FilterField[], value: string): Promise<Condition[]> {
  const { repository, locale, type } = subject;
  const taxonomies = await Promise.all(
    fields.map(async (field) => ({ field, ...(await repository.terms(locale, type.uid, field)) })),
  );
  const known = taxonomies.flatMap(({ field, terms }) => terms.map((term) => ({ field, ...term })));
  const named = findNamed(known, ({ uid, name }) => [uid, name], value);
  // An unpublished taxonomy hides its parent terms from us, so the UID that the name suggests is tried.
  const guess = value.toLowerCase().replace(/\W+/g, "_");
  const guessed = taxonomies.flatMap(({ field, isComplete }) => (isComplete ? [] : [{ field, uid: guess }]));
  const matches = [named, guessed, findByWords(known, ({ name }) => name, value)].find(
    (some) => some.length > 0,
  );
  if (matches) {
    return matches.map(({ field, uid }) => ({ path: field.queryPath, operators: { $eq_below: uid } }));
  }
  const names = listNames(known.map(({ name }) => name));
  const advice = names ? `Use one of: ${names}.` : "This type has no taxonomy. Search instead.";
  const references = type.fields.filter(({ kind }) => kind === "reference").map(({ name }) => name);
  const other = references.length > 0 ? ` For an entry's title, filter on: ${listNames(references)}.` : "";
  throw new WebMcpError("invalid_input", `Unknown term ${quote(value)}. ${advice}${other}`);
}

/** A reference and a taxonomy of one name have the same label on a page, so the value may be a term. */
async function namesakeConditions(subject: Subject, field: FilterField, value: string): Promise<Condition[]> {
  const { repository, locale, type } = subject;
  const namesake = type.fields.find(({ taxonomy }) => taxonomy === field.name);
  if (!namesake) return [];
  const { terms } = await repository.terms(locale, type.uid, namesake);
  const named = findNamed(terms, ({ uid, name }) => [uid, name], value);
  return named.map(({ uid }) => ({ path: namesake.queryPath, operators: { $eq_below: uid } }));
}

async function compileFilter(subject: Subject, filter: Filter): Promise<CompiledFilter> {
  const { repository, locale, type } = subject;
  const { fields } = type;
  const { op = "eq" } = filter;
  const comparison = op === "ne" || op === "in" ? "eq" : op;
  const field = /^taxonom(y|ies)$/i.test(filter.field)
    ? undefined
    : findFilterField(fields, filter.field, "filter");
  if (comparison !== "eq" && field?.kind !== "number" && field?.kind !== "date") {
    const message = `${field?.name ?? "A term"} is not a number or a date, so op must be "eq", "ne" or "in".`;
    throw new WebMcpError("invalid_input", message);
  }
  if (comparison !== "eq" && Array.isArray(filter.value)) {
    throw new WebMcpError("invalid_input", `The op "${op}" takes one value, not a list.`);
  }
  async function toConditions(typed: Scalar): Promise<Condition[]> {
    const value = String(typed).trim();
    if (!field || field.taxonomy) {
      return termConditions(subject, field ? [field] : fields.filter(({ taxonomy }) => taxonomy), value);
    }
    if (field.kind === "reference") {
      const conditions = await referenceConditions(subject, field, value);
      return conditions.length > 0 ? conditions : namesakeConditions(subject, field, value);
    }
    const toCondition = (operators: Operators): Condition => ({ path: field.queryPath, operators });
    if (field.kind === "date") {
      return dateOperators(field, comparison, value, repository.scheme.config.site?.timeZone).map(
        toCondition,
      );
    }
    if (field.kind !== "number") return [toCondition(valueOperators(field, value))];
    if (typeof typed === "number") return [toCondition(numberOperators(field, comparison, typed))];
    // Finding the master locale may cost a request.
    const number = readNumber(
      field,
      value,
      dependsOnLocale(value) ? await localeCode(repository, locale) : "en",
    );
    return [toCondition(numberOperators(field, comparison, number))];
  }
  const conditions = await Promise.all(toArray(filter.value).map(toConditions));
  const clause = { anyOf: conditions.flat(), negated: op === "ne" };
  return { clause, field, isEquality: comparison === "eq" };
}

/** Checks filters against the exposed schema and compiles them. Each value stays a value. */
export async function compileFilters(subject: Subject, filters: Filter[] = []): Promise<CompiledFilters> {
  const where = tieToRows(await Promise.all(filters.map((filter) => compileFilter(subject, filter))));
  const paths = pathsOf(where);
  return { where, fields: subject.type.fields.filter(({ queryPath }) => paths.includes(queryPath)) };
}
