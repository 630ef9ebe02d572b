import { entryToMarkdown } from "@contentstack-webmcp/serializers";
import { expect, test } from "vitest";
import { body, field, flagged, group } from "./schema.ts";

const prose = (topic) =>
  `${topic}, in a sentence that is more than long enough to be running text and not a short fact.`;

test.each([
  [["pros_text"], ["Pros text"]],
  [
    ["pros_summary", "cons_summary"],
    ["Pros summary", "Cons summary"],
  ],
  [["course_short_description", "course_long_description"], []],
  [["banner_text", "body_copy", "description"], []],
])("of the texts %j, %j keep a label", (uids, labels) => {
  const values = Object.fromEntries(uids.map((uid) => [uid, prose(uid.length + uid[0])]));
  const schema = uids.map((uid) => field(uid));
  expect(body(schema, values).match(/^[\w ]+(?=: )/gm) ?? []).toEqual(labels);
});

test("lists of opposite meaning keep their names, and a type's own name is none", () => {
  const schema = ["tour_content", "included_content", "excluded_content"].map((uid) =>
    flagged(uid, "allow_rich_text"),
  );
  const entry = {
    title: "Nile",
    tour_content: "<p>Seven days by boat.</p>",
    included_content: "<ul><li>Meals</li><li>Guide</li></ul>",
    excluded_content: "<ul><li>Visa</li><li>Tips</li></ul>",
  };
  expect(entryToMarkdown(entry, { contentType: { uid: "tour", schema } })).toBe(
    "# Nile\n\nSeven days by boat.\n\n## Included content\n\n- Meals\n- Guide\n\n## Excluded content\n\n- Visa\n- Tips",
  );
});

test.each([
  ["product_metadata", true],
  ["meta", true],
  ["page_metadata", false],
  ["seo_meta", false],
])("whether the group %s holds facts: %s", (uid, holdsFacts) => {
  const schema = [group(uid, [field("in_stock", "boolean"), field("type"), field("keywords")])];
  const page = body(schema, { [uid]: { in_stock: false, type: "Refurbished", keywords: "cheap" } });
  expect([page.includes("In stock: no"), page.includes("Type: Refurbished")]).toEqual([
    holdsFacts,
    holdsFacts,
  ]);
  expect(page).toMatch(/Keywords: cheap$/);
});
