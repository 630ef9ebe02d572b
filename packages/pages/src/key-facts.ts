import {
  type ContentType,
  type Field,
  type FilterField,
  findMainDate,
  type Leaf,
  leafFields,
  type Policy,
  TIMESTAMPS,
  type TypeInfo,
} from "@contentstack-webmcp/cda-queries/internal";
import {
  findCurrencyField,
  isPrice,
  isSettingField,
  nameOf,
  unitOf,
  withSiblingUnit,
} from "@contentstack-webmcp/serializers/internal";

const MAX_PRICES_SHOWN = 2;

/** A filter field, with the part of the schema that it stands for. A timestamp has none. */
interface Candidate extends FilterField {
  leaf?: Field;
}

/** `undefined` for a price that is in one currency everywhere. */
function findCurrencyFields(price: Field, parents: Field[], type: ContentType): string[] | undefined {
  const paths = [type, ...parents].flatMap(({ schema = [] }, depth) => {
    const found = findCurrencyField(price, schema);
    return found ? [...parents.slice(0, depth), found].map(({ uid }) => uid).join(".") : [];
  });
  return paths.length > 0 || typeof price.options?.currency === "object" ? paths.reverse() : undefined;
}

function toCandidate(field: FilterField, type: ContentType, leaves: Leaf[]): Candidate {
  const { field: leaf, parents = [] } = leaves.find(({ path }) => path === field.path) ?? {};
  if (!leaf) return field;
  const siblings = parents.at(-1)?.schema ?? type.schema;
  const isSetting =
    field.kind !== "reference" && !leaf.options?.show && isSettingField(leaf, parents, siblings);
  const number = field.number && withSiblingUnit(leaf, siblings);
  const isMoney = number && [...parents, leaf].some(isPrice);
  return {
    ...field,
    leaf,
    sortable: field.sortable || field.kind === "number" || field.kind === "date",
    number,
    unit: number && unitOf(number),
    isPrice: isMoney || undefined,
    currencyFields: isMoney ? findCurrencyFields(leaf, parents, type) : undefined,
    isSetting: isSetting || undefined,
  };
}

/** What tells the rows of a repeated price apart, such as their size: a choice, or else a text. */
function findRowName(price: Candidate, candidates: Candidate[]): Candidate | undefined {
  const beside = candidates.filter(
    ({ group, path, leaf, isSetting }) =>
      price.group &&
      group === price.group &&
      !isSetting &&
      !price.currencyFields?.includes(path) &&
      leaf &&
      !leaf.multiple &&
      !nameOf(leaf).is.availability &&
      !nameOf(leaf).is.identifier,
  );
  return beside.find(({ kind }) => kind === "select") ?? beside.find(({ kind }) => kind === "text");
}

/** A type's prices, main date and main term. What is for sale adds its first choice, and whether it is in stock. */
function findDefaults(candidates: Candidate[]): (FilterField | undefined)[] {
  const prices = candidates.filter(({ isPrice }) => isPrice).slice(0, MAX_PRICES_SHOWN);
  const date = findMainDate(candidates);
  const own = candidates.filter(
    ({ path, isSetting }) => prices.length > 0 && !path.includes(".") && !isSetting,
  );
  const availability = own.find(({ leaf }) => leaf && nameOf(leaf).is.availability);
  // A price that the config gives no currency is bare digits.
  const currencies = prices.flatMap(({ leaf, currencyFields = [] }) =>
    leaf?.options?.currency ? [] : currencyFields,
  );
  return [
    ...prices,
    ...prices.map((price) => findRowName(price, candidates)),
    ...candidates.filter(({ path }) => currencies.includes(path)),
    TIMESTAMPS.includes(date.path) ? undefined : date,
    candidates.find(({ taxonomy }) => taxonomy),
    own.find(
      (field) =>
        field.kind === "select" && field !== availability && !(field.leaf && nameOf(field.leaf).is.currency),
    ),
    availability,
  ];
}

function classify(info: TypeInfo, type: ContentType): TypeInfo {
  const leaves = leafFields(type.schema);
  const candidates = info.fields.map((field) => toCandidate(field, type, leaves));
  const defaults = findDefaults(candidates);
  const fields = candidates.map((candidate) => {
    const { leaf, isSetting, ...field } = candidate;
    const inResults = leaf?.options?.inResults ?? defaults.includes(candidate);
    return { ...field, inResults, ...(isSetting && !inResults && { isSetting }) };
  });
  return { ...info, fields };
}

const classified = new WeakMap<TypeInfo[], TypeInfo[]>();

/** The listed types, with their prices, settings and key facts marked. It is worked out once for each schema. */
export function typesOf({ typeInfos, typeOf }: Policy): TypeInfo[] {
  const types =
    classified.get(typeInfos) ?? typeInfos.map((info) => classify(info, typeOf(info.uid) as ContentType));
  classified.set(typeInfos, types);
  return types;
}
