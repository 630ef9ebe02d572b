import type { Input } from "./model-context.ts";

export interface Example {
  label: string;
  toolName: string;
  input: Input;
}

const READ_THIS_PAGE: Example = {
  label: "Read this page",
  toolName: "contentstack_get_current_page",
  input: {},
};

export const DEMO_EXAMPLES: Example[] = [
  {
    label: "Ask a question",
    toolName: "contentstack_search_entries",
    input: { query: "What can I do about blisters?" },
  },
  {
    label: "Light gear under €100",
    toolName: "contentstack_list_entries",
    input: {
      contentType: "product",
      sort: "weight_grams",
      filters: [
        { field: "price", op: "lt", value: 100 },
        { field: "in_stock", op: "eq", value: true },
      ],
    },
  },
  {
    label: "Newest walks in Europe",
    toolName: "contentstack_list_entries",
    input: {
      contentType: "article",
      sort: "newest",
      filters: [{ field: "region", op: "eq", value: "Europe" }],
    },
  },
  {
    label: "In French, with a typo",
    toolName: "contentstack_search_entries",
    input: { query: "bouqetins", locale: "fr-fr" },
  },
  READ_THIS_PAGE,
];

/** Calls that work on any stack. */
export function examplesFor(contentTypes: string[]): Example[] {
  const newest = (contentType: string): Example => ({
    label: `Newest: ${contentType}`,
    toolName: "contentstack_list_entries",
    input: { contentType, sort: "newest" },
  });
  return [
    { label: "What is on this site?", toolName: "contentstack_list_types", input: {} },
    ...contentTypes.slice(0, 2).map(newest),
    READ_THIS_PAGE,
  ];
}
