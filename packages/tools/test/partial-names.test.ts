import { expect, test } from "vitest";
import { failure, field, pageType, SOURCES, setUpOn, stackOf } from "../../../test-support/index.ts";

const kinds = ["Gold", "Rose gold", "Sterling silver", "Nickel free", "Non-magnetic", "Plating"];
const kind = field("kind", "text", { enum: { choices: kinds.map((value) => ({ value })) } });
const item = kinds.map((kind, at) => ({ uid: `e${at}`, title: kind, kind }));

test.each(SOURCES)(
  "%s: a word stands for the choices that hold it, unless one is exact or negates it",
  async (source) => {
    const { site } = await setUpOn(source, { stack: stackOf([pageType("item", kind)], { item }) });
    const find = async (value) => {
      const { data } = await site.call("/entries", {
        contentType: "item",
        filters: [{ field: "kind", value }],
      });
      return data.results.map(({ title }) => title);
    };
    expect(await find("gold")).toEqual(["Gold"]);
    expect(await find("SILVER")).toEqual(["Sterling silver"]);
    expect(await find("plate")).toEqual(["Plating"]);
    for (const value of ["nickel", "magnetic", "sil", "?"]) {
      expect(await failure(find(value))).toMatchObject({ code: "invalid_input" });
    }
  },
);

test.each([
  [["15 L", "5 L"], "1.5 L", undefined],
  [["1.5 L", "15 L"], "1,5l", "1.5 L"],
  [["1.5 L"], "5 L", undefined],
  [["C#", "C"], "C++", undefined],
  [["C#", "C++"], "c sharp", "C#"],
  [["A+", "B-"], "A-", undefined],
  [["1-5 days", "15 days"], "1 to 5 days", "1-5 days"],
  [["1-5 days"], "15 days", undefined],
  [["<5 km"], ">5 km", undefined],
  [["5 °C"], "-5 °C", undefined],
  [["Food + Drink"], "food drink", "Food + Drink"],
  [["T-shirt"], "tshirts", "T-shirt"],
])("among %j, the signs in %j pick %j", async (values, value, expected) => {
  const choice = field("kind", "text", { enum: { choices: values.map((value) => ({ value })) } });
  const item = values.map((kind, at) => ({ uid: `e${at}`, title: kind, kind }));
  const { site } = await setUpOn("live", { stack: stackOf([pageType("item", choice)], { item }) });
  const listing = site.call("/entries", { contentType: "item", filters: [{ field: "kind", value }] });
  if (expected) expect((await listing).data.results.map(({ title }) => title)).toEqual([expected]);
  else expect((await failure(listing)).message).toContain("one of:");
});
