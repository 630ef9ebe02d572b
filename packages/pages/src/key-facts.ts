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
import { isPrice, isSettingField, nameOf, withSiblingUnit } from "@contentstack-webmcp/serializers/internal";

const MAX_PRICES_SHOWN = 2;

/** A filter field, with the part of the schema that it stands for. A timestamp has none. */
interface Candidate extends FilterField {
  leaf?: Field;
}

function toCandidate(field: FilterField, type: ContentType, leaves: Leaf[]): Candidate {
  const { field: leaf, parents = [] } = leaves.find(({ path }) => path === field.path) ?? {};
  if (!leaf) return field;
  const siblings = parents.at(-1)?.schema ?? type.schema;
  const isSetting =
    field.kind !== "reference" && !leaf.options?.show && isSettingField(leaf, parents, siblings);
  return {
    ...field,
    leaf,
    number: field.number && withSiblingUnit(leaf, siblings),
    isPrice: (field.number && [...parents, leaf].some(isPrice)) || undefined,
    isSetting: isSetting || undefined,
  };
}

/** A type's prices, main date and main term. What is for sale adds its first choice, and whether it is in stock. */
function findDefaults(candidates: Candidate[]): (FilterField | undefined)[] {
  const prices = candidates.filter(({ isPrice }) => isPrice).slice(0, MAX_PRICES_SHOWN);
  const date = findMainDate(candidates);
  const own = candidates.filter(
    ({ path, isSetting }) => prices.length > 0 && !path.includes(".") && !isSetting,
  );
  const availability = own.find(({ leaf }) => leaf && nameOf(leaf).is.availability);
  return [
    ...prices,
    TIMESTAMPS.includes(date.path) ? undefined : date,
    candidates.find(({ taxonomy }) => taxonomy),
    own.find((field) => field.kind === "select" && field !== availability),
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
