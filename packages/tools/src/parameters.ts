import * as v from "valibot";

export const trimmedText = (maxLength = 200): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.trim(),
    v.check((value) => value !== "", "it is empty"),
    // Not `maxLength`, which would cost tokens in every schema that an agent reads.
    v.check((value) => value.length <= maxLength, `it is longer than ${maxLength} characters`),
  );

export const text = (description: string, maxLength?: number): v.GenericSchema<string> =>
  v.pipe(trimmedText(maxLength), v.description(description));

export const MAX_URL_LENGTH = 2000;

export const url = text("A path or full URL of this site, such as /about.", MAX_URL_LENGTH);
export const contentType = text("A content type UID, as in results and contentstack_list_types.");
export const locale = v.optional(text("A locale code, such as fr. Default: the page's language.", 35));
export const cursor = v.optional(text("The cursor from the previous answer, to get what follows it.", 60));
export const section = v.optional(
  text("A heading from the outline or a search hit, to read only that part.", 500),
);
export const limit = v.optional(
  v.pipe(v.number(), v.description("Results per page."), v.integer(), v.minValue(1), v.maxValue(25)),
  5,
);

const FILTERS_HELP = 'Pass a list such as [{"field":"price","op":"lt","value":100}]';
const MAX_FILTERS = 8;
const MAX_VALUES = 20;

const values = v.pipe(
  v.array(v.union([trimmedText(), v.number(), v.boolean()])),
  v.check((list) => list.length > 0 && list.length <= MAX_VALUES, `a list takes 1 to ${MAX_VALUES} values`),
);

const filter = v.object(
  {
    field: text("A field or taxonomy from contentstack_list_types."),
    op: v.optional(v.picklist(["eq", "ne", "in", "gt", "gte", "lt", "lte"])),
    value: v.union(
      [text("Text, a date such as 2025-06, a term or an entry's title."), v.number(), v.boolean(), values],
      "it must be text, a number, true, false or a list of those",
    ),
  },
  FILTERS_HELP,
);

export const filters = v.optional(
  v.pipe(v.array(filter), v.description("Conditions that must all hold."), v.maxLength(MAX_FILTERS)),
);
