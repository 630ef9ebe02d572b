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

export const url = text("A path such as /about, or a URL.", MAX_URL_LENGTH);
export const contentType = text("From contentstack_list_types.");
export const locale = v.optional(text("Language, such as fr. Default: the page's.", 35));
export const cursor = v.optional(text("From the previous answer.", 60));
export const section = v.optional(text("A heading, to read only its part.", 500));
export const MAX_LIMIT = 25;
export const DEFAULT_LIMIT = 5;
export const limit = v.optional(
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_LIMIT)),
  DEFAULT_LIMIT,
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
    field: trimmedText(),
    op: v.optional(v.picklist(["eq", "ne", "in", "gt", "gte", "lt", "lte"])),
    value: v.pipe(
      v.union(
        [trimmedText(), v.number(), v.boolean(), values],
        "it must be text, a number, true, false or a list of those",
      ),
      v.description("Text, number, true, false or date (2025-06). A JSON list for in."),
    ),
  },
  FILTERS_HELP,
);

export const filters = v.optional(
  v.pipe(
    v.array(filter),
    v.description("All must hold. contentstack_list_types gives the fields."),
    v.maxLength(MAX_FILTERS),
  ),
);
