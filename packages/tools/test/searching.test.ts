import { expect, test } from "vitest";
import { field, pageType, reference, setUp, stackOf, stub } from "../../../test-support/index.ts";

const stack = stackOf(
  [
    pageType("product", field("text"), reference("brand", "brand"), reference("related", "product")),
    pageType("brand"),
  ],
  {
    product: [
      {
        uid: "lamp",
        title: "Lamp",
        url: "/lamp",
        text: `${"Bright. ".repeat(30)}It has Wi-Fi.`,
        brand: [stub("brand", "b")],
      },
      { uid: "desk", title: "Desk AB-1234", url: "/desk", related: [stub("product", "lamp")] },
    ],
    brand: [{ uid: "b", title: "Lumora", url: "/lumora" }],
  },
);
const search = async (site, query) =>
  (await site.call("/search", { query, contentType: "product" })).data.results;

test("an entry is found by the brand that it links to, while that is published, but not by a related page", async () => {
  const { cda, site } = await setUp({ stack });
  expect(await search(site, "Lumora")).toMatchObject([{ uid: "lamp" }]);
  expect(await search(site, "lamp")).toMatchObject([{ uid: "lamp" }]);
  cda.unpublish("brand", "b");
  await site.refresh();
  expect(await search(site, "Lumora")).toEqual([]);
});

test("a hyphenated word is found written as one", async () => {
  const { site } = await setUp({ stack });
  expect(await search(site, "wifi")).toMatchObject([{ uid: "lamp", snippet: "It has Wi-Fi." }]);
  expect(await search(site, "ab1234")).toMatchObject([{ uid: "desk" }]);
});

test("a hit names the section that holds the words which its title does not", async () => {
  const { site } = await setUp();
  const [hit] = (await site.call("/search", { query: "first long-distance walk third day" })).data.results;
  expect(hit).toMatchObject({ url: "/journal/first-long-walk", section: "The third day" });
});

test("a name that is read as a typo is reported as one that no page holds", async () => {
  const { site } = await setUp({ stack });
  const { data, text } = await site.call("/search", { query: "Lumroa" });
  expect(data.results[0]).toMatchObject({ uid: "b" });
  expect(text).toContain('No page holds "Lumroa".');
});

test("a section that is named after the whole query wins over a passing mention", async () => {
  const { data } = await (await setUp()).site.call("/search", { query: "What can I do about blisters?" });
  expect(data.results[0]).toMatchObject({ url: "/journal/first-long-walk", section: "Blisters" });
});
