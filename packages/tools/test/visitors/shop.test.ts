import { describe, expect, test } from "vitest";
import { failure, SOURCES, setUpOn } from "../../../../test-support/index.ts";
import { agentOn, rowOf, rowsOf, titlesOf, where } from "./ask.ts";
import { fullConfig, plainConfig, shop } from "./shop.ts";

describe.each(SOURCES)("from the %s source", (source) => {
  const open = async (config) =>
    agentOn((await setUpOn(source, { stack: shop, ...config })).site, "https://aurelle.example");
  const counted = (text) => (source === "replica" ? text : text.replace(/ \(\d+\)/g, ""));

  describe.each([
    ["no config", plainConfig, 100, (dollars) => `${dollars * 100} cents`],
    ["fields", fullConfig, 1, (dollars) => `$${dollars.toLocaleString("en")}.00`],
  ])("a shopper's questions, with %s", (_, config, scale, money) => {
    test("prices and sales (1, 3, 4)", async () => {
      const { search, list } = await open(config);
      expect(rowOf(await search("Aurora Solitaire price"), "Aurora")).toContain(`price: ${money(2999)}`);
      const [cheapest] = rowsOf(await list("product", { term: "Necklaces", sort: "price", limit: 3 }));
      expect(cheapest).toContain("Shell Charm");
      expect(cheapest).toContain(`price: ${money(95)}`);
      const sale = await list("product", where("sale_price", "gt", 0));
      expect(titlesOf(sale)).toEqual(["Anchor Cuff", "Orbit Pendant", "Petal Studs"]);
      expect(rowOf(sale, "Orbit")).toContain(`sale_price: ${money(459)}`);
    });

    test("gold earrings under 300 (2)", async () => {
      const { search, list } = await open(config);
      const first = await search("gold earrings", where("price", "lt", 300));
      expect(first).toContain("For reduced prices, filter on sale_price");
      expect(first.includes("Filters take price in cents")).toBe(scale === 100);
      const gold = await list("product", { term: "Earrings", ...where("metal", "eq", "gold") });
      expect(titlesOf(gold)).toEqual(["Comet Drops", "Luna Hoops", "Petal Studs", "Stella Studs"]);
      expect(rowOf(gold, "Petal")).toContain(`sale_price: ${money(279)}`);
      expect(rowOf(gold, "Comet")).toContain(`price: ${money(640)}`);
    });

    test("a product's facts (5, 9)", async () => {
      const { search, read } = await open(config);
      expect(await search("Comet Drops weight")).toMatch(/^- \[Comet Drops.*\n?.*weight: 5\.8 g/i);
      expect(rowOf(await search("locket"), "Fern Locket")).toContain("in_stock: false");
      expect(await read("/products/petal-studs")).toContain(
        `Price: ${money(329)}\n\nSale price: ${money(279)}`,
      );
    });

    test("lines, categories and metals (6, 7, 10)", async () => {
      const { list } = await open(config);
      const tide = ["Anchor Cuff", "Harbour Pearls", "Ripple Hoops", "Shell Charm", "Wave Ring"];
      expect(titlesOf(await list("product", where("product_line", "eq", "Tide")))).toEqual(tide);
      const bridal = await list("product", { term: "rings", ...where("category", "eq", "bridal") });
      expect(titlesOf(bridal)).toEqual(["Aurora Solitaire", "Vow Band"]);
      const notSilver = await list("product", { term: "Bracelets", ...where("metal", "ne", "silver") });
      expect(titlesOf(notSilver)).toEqual(["Daisy Chain", "Galaxy Tennis Bracelet"]);
    });

    test("the shop itself (8, 11, 12)", async () => {
      const { search, list, currentPage } = await open(config);
      expect(await search("return engraved ring", { phrasings: ["returns policy"] })).toContain("final sale");
      // The CDA matches a field's value, and "phone" is only its label.
      const phone = source === "replica" ? "+1 212 555 0142" : "Coverage was partial";
      expect(await search("phone number", { phrasings: ["contact"] })).toContain(phone);
      const page = await currentPage("/shop");
      const products = page.includes("contentstack_list_entries")
        ? await list("product", { limit: 25 })
        : page;
      expect(products === page).toBe(config === fullConfig);
      expect(titlesOf(products)).toHaveLength(16);
    });

    test("a search takes filters without a type, in the unit that its rows show", async () => {
      const { search } = await open(config);
      const hoops = await search("hoops", where("price", "lt", 100 * scale));
      expect(titlesOf(hoops)).toEqual(["Ripple Hoops"]);
      expect(hoops).toContain(`price: ${money(79)}`);
      expect(titlesOf(await search("hoops", where("metal", "in", ["Platinum", "yellow gold"])))).toEqual([
        "Luna Hoops",
      ]);
      expect(titlesOf(await search("studs", where("sale_price", "ne", 279 * scale)))).toEqual([
        "Stella Studs",
      ]);
      expect((await failure(search("hoops", where("metal", "eq", "brass")))).message).toContain("Rose gold");
    });

    test("an empty answer says what the entries hold", async () => {
      const { search, list } = await open(config);
      for (const text of [
        await search("hoops", where("price", "lt", 5)),
        await list("product", where("price", "lt", 5)),
      ]) {
        expect(text.includes(`${money(65)} to ${money(4150)}`)).toBe(source === "replica");
      }
      const none = await list("product", { term: "Earring", ...where("metal", "eq", "Platinum") });
      expect(none).toContain(counted("Sterling silver (5), Platinum (2)"));
      expect(await search("Ohrringe")).toContain("the content's language (en-us)");
    });
  });

  test("a filter that takes cents says so, also when it finds something, and so does the overview", async () => {
    const { call, search, list } = await open(plainConfig);
    expect(await list("product", where("price", "gt", "$300"))).toContain("Filters take price in cents");
    expect(await search("studs", where("Sale price", "gt", 300))).toContain(
      "Filters take sale_price in cents",
    );
    expect(await list("product", where("weight", "gt", 3))).not.toContain("Filters take");
    expect(await call("/content-types")).toContain("price (cents), sale_price (cents), weight (grams)");
  });

  test("a reference and a taxonomy with one name both answer", async () => {
    const { list } = await open(plainConfig);
    const count = async (...filter) =>
      titlesOf(await list("product", { limit: 25, ...where(...filter) })).length;
    expect(await count("category", "eq", "Bridal")).toBe(3);
    expect(await count("taxonomies.category", "eq", "Earrings")).toBe(5);
    expect(await count("category", "eq", "Earrings")).toBe(5);
    expect(await count("category", "ne", "Earrings")).toBe(11);
    expect(await count("category", "in", ["Earrings", "Bridal"])).toBe(8);
    expect(await list("product", where("category", "eq", "Anklets"))).toContain(
      counted("Earring (5), Ring (4)"),
    );
    expect((await failure(list("product", { term: "Bridal" }))).message).toContain(
      "filter on: category, product_line",
    );
  });

  test("rows show key facts once, and inResults chooses them", async () => {
    const row = async (fields) =>
      (await open({ ...plainConfig, fields })).list("product", where("title", "eq", "Orbit Pendant"));
    expect((await row({})).split(" | ").slice(1)).toEqual([
      "price: 54000 cents",
      "sale_price: 45900 cents",
      "metal: Yellow gold",
      "in_stock: true",
      "taxonomies.category: Necklace\n  A moonstone on a 45 cm chain. Made to last in our Lisbon workshop.",
    ]);
    const chosen = await row({
      "product.price": { inResults: false },
      "product.product_line": { inResults: true },
    });
    expect(chosen).toContain("product_line: Celeste");
    expect(chosen).not.toContain("| price");
    expect(await (await open(fullConfig)).search("Comet Drops weight")).not.toContain("Weight: 5.8 g");
  });

  test("a type's detail offers facts and no settings, which show brings back", async () => {
    const { call, list } = await open(fullConfig);
    const detail = await call("/content-types", { contentType: "product" });
    expect(detail).not.toContain("seo");
    expect(detail).toContain(counted("Earring (5), Ring (4), Necklace (4), Bracelet (3)"));
    expect(detail.includes("Celeste (6), Flora (5), Tide (5)")).toBe(source === "replica");
    expect(titlesOf(await list("product", where("seo.title", "eq", "Vow Band | Aurelle")))).toEqual([
      "Vow Band",
    ]);
    const shown = await open({ ...plainConfig, fields: { "product.seo.title": { show: true } } });
    expect(await shown.call("/content-types", { contentType: "product" })).toContain("- seo.title");
  });

  test("a read has no layout settings, repeats or pictures that say nothing", async () => {
    const { read, search } = await open(plainConfig);
    expect(await read("/")).not.toMatch(/midnight|center|bleed|columns/i);
    expect(await search("midnight")).toMatch(/^Nothing matches\./);
    const product = await read("/products/ivy-ring");
    expect(product).toMatch(/^\/products\/ivy-ring\n\n# Ivy Ring\n/);
    expect(product.match(/Leaves that wind/g)).toHaveLength(1);
    expect(product.match(/ivy-ring-\d/g)).toEqual(["ivy-ring-4"]);
    expect(product).toMatch(/\(2 more pictures\)$/);
  });

  test("the current page may be a dead link, and its URL may name the site's only language", async () => {
    const { currentPage, read } = await open(fullConfig);
    expect(await currentPage("/no-such-page")).toMatch(/may not exist\. If the site's code/);
    expect(await currentPage("/en/care")).toBe(await read("/care"));
    expect(await currentPage("/en-us")).toBe(await read("/"));
    for (const url of ["/fr/care", "https://other.example/en/care"]) {
      expect(await failure(read(url))).toMatchObject({ code: "not_found" });
    }
  });
});

test("searches answer the questions on lines, categories and stores (2, 6, 7)", async () => {
  const { site } = await setUpOn("replica", { stack: shop, ...fullConfig });
  const { search } = agentOn(site, "");
  const earrings = await search("gold earrings", where("price", "lt", 300));
  expect(rowOf(earrings, "Luna Hoops")).toContain("metal: Yellow gold");
  expect(rowOf(earrings, "Stella Studs")).toContain("price: $189.00");
  expect((await search("Tide line", { limit: 10 })).match(/: Tide/g)).toHaveLength(5);
  expect(await search("bridal rings")).toMatch(/Aurora Solitaire.*Vow Band.*Wave Ring/s);
  expect(await search("visit a store")).toContain("12 Mercer Street");
});
