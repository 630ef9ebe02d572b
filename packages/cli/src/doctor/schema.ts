import type { ContentType } from "@contentstack-webmcp/cda-queries";
import { ASSETS, isPageType, leafFields, type Policy } from "@contentstack-webmcp/cda-queries/internal";
import { fieldLabel, unitOf } from "@contentstack-webmcp/serializers";
import { isMinorUnit, nameOf } from "@contentstack-webmcp/serializers/internal";
import { covers } from "./patch.ts";
import type { DroppedReference, Suggestion } from "./report.ts";

function isFrame(uid: string): boolean {
  const { is } = nameOf({ uid });
  return Boolean(is.menu || is.footer);
}

const SETTINGS = /(^|_)(config|configuration|setting|option|preference|flag|theme|seo|redirect)s?(_|$)/;
const CONTACT_DETAIL =
  /(^|[._])((?<!(ip|mac|server|host)_)address|(opening|business|store|office)_(hours|times)|(tele)?phone)/;
const CURRENCIES: [RegExp, string][] = [
  [/€|\beuro/i, "EUR"],
  [/£|\bpen(ce|nies)/i, "GBP"],
  [/₹|\bpaise/i, "INR"],
];

/** The reference and rich text fields of a type, with the types that each may point to. */
function referencesOf(type: ContentType): DroppedReference[] {
  return leafFields(type.schema, `${type.uid}.`).flatMap(({ field, path }) => {
    const to = [field.reference_to ?? []].flat().filter((uid) => uid !== ASSETS);
    return field.data_type === "global_field" ? [] : [{ field: path, to }];
  });
}

/** The types without pages that these refer to, directly or through one another. */
function reachedFrom(roots: ContentType[], among: ContentType[]): ContentType[] {
  const reached = new Set(roots);
  for (const type of reached) {
    const targets = referencesOf(type).flatMap(({ to }) => to);
    for (const target of among) if (targets.includes(target.uid) && !isPageType(target)) reached.add(target);
  }
  return [...reached].filter((type) => !roots.includes(type));
}

export const uidsOf = (types: ContentType[]): string[] => types.map(({ uid }) => uid);

/** Whether a type holds the site's frame or its settings, rather than a part of one page. */
export const isSiteWide = (type: ContentType): boolean =>
  !isPageType(type) && (isFrame(type.uid) || /(^|_)(config|configuration|setting)s?$/.test(type.uid));

/** The other types that pages show. */
export function suggestEmbeddedTypes(all: ContentType[]): string[] {
  const content = all.filter((type) => !isSiteWide(type));
  return uidsOf(reachedFrom(all.filter(isPageType), content)).sort();
}

/** A settings type is worth reading only if it holds the navigation or a way to reach the owner. */
function isPlainSettings(type: ContentType): boolean {
  const isForVisitors = leafFields(type.schema).some(({ field, path }) => {
    const names = [...path.split("."), ...[field.reference_to ?? []].flat()];
    const isLink = field.data_type === "link" || field.data_type === "reference";
    return CONTACT_DETAIL.test(path) || (isLink && names.some((name) => isFrame(name)));
  });
  return SETTINGS.test(type.uid) && !isForVisitors;
}

/** The header, the footer and the other single entries that agents cannot read yet. */
export function offerSingleEntries(all: ContentType[], policy: Policy): Suggestion[] {
  const readable = all.filter((type) => !isPageType(type) && !isPlainSettings(type));
  const partsOfPages = suggestEmbeddedTypes(all);
  const singles = readable.filter(
    ({ uid, options }) => isFrame(uid) || (options?.singleton && !partsOfPages.includes(uid)),
  );
  const isPart = (type: ContentType): boolean =>
    singles.some(
      (other) =>
        reachedFrom([other], readable).includes(type) && !reachedFrom([type], readable).includes(other),
    );
  const offered = singles.filter((type) => !policy.typeOf(type.uid) && !isPart(type));
  const references = all.filter(({ uid }) => policy.typeOf(uid)).flatMap(referencesOf);
  return offered.map((type) => {
    const parts = uidsOf(reachedFrom([type], readable)).filter((uid) => !policy.typeOf(uid));
    // The overview takes the navigation from the listed types that are named for it.
    const direct = isFrame(type.uid) ? [] : referencesOf(type).flatMap(({ to }) => to);
    const menus = parts.filter((uid) => isFrame(uid) && direct.includes(uid));
    return {
      subject: type.uid,
      reason: "a single entry, which agents cannot read yet",
      patch: {
        contentTypes: [type.uid, ...menus],
        embeddedTypes: parts.filter((uid) => !menus.includes(uid)),
        // A page that refers to the header would otherwise repeat it.
        excludeFields: references.flatMap(({ field, to }) => (to.join() === type.uid ? [field] : [])),
      },
    };
  });
}

/** The numbers that their schema says are in cents, and that the config gives no scale. */
export function suggestScales(policy: Policy): Suggestion[] {
  const leaves = policy.types.flatMap((type) => leafFields(type.schema, `${type.uid}.`));
  return leaves.flatMap(({ field, path }) => {
    if (field.data_type !== "number" || field.options?.scale !== undefined) return [];
    const said = `${unitOf(field) ?? ""} ${fieldLabel(field)}`;
    if (!isMinorUnit(said)) return [];
    const code = Intl.supportedValuesOf("currency").find((each) => said.toUpperCase().startsWith(`${each} `));
    const currency = code ?? CURRENCIES.find(([sign]) => sign.test(said))?.[1];
    const reason = currency
      ? "stored in hundredths"
      : 'stored in hundredths; add its currency too, such as "USD"';
    return [{ subject: path, reason, patch: { fields: { [path]: { currency, scale: 100 } } } }];
  });
}

/** The fields of exposed types that may point to types that are not. */
export function findDroppedReferences(
  all: ContentType[],
  policy: Policy,
  excludeFields: readonly string[] = [],
): DroppedReference[] {
  const isExcluded = (field: string): boolean => excludeFields.some((path) => covers(path, field));
  return all
    .filter(({ uid }) => policy.typeOf(uid))
    .flatMap(referencesOf)
    .map(({ field, to }) => ({ field, to: to.filter((uid) => !policy.typeOf(uid)) }))
    .filter(({ field, to }) => to.length > 0 && !isExcluded(field));
}
