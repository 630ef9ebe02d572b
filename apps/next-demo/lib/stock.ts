import type { ContentstackConfig } from "@contentstack-webmcp/next";
import type { Page } from "demo-ui";
import { skuOf } from "demo-ui/content";
import { settings } from "./content.ts";

async function fetchUnits(skus: string[], signal?: AbortSignal): Promise<(number | null)[]> {
  const query = new URLSearchParams(skus.map((sku) => ["sku", sku]));
  const response = await fetch(`${settings.url}/api/shop/stock?${query}`, { signal });
  if (!response.ok) throw new Error(`The shop service answers ${response.status}.`);
  return response.json();
}

/** The shop's stock for agents. Its `in_stock` replaces the stale copy in the CMS. */
export const stockFields: ContentstackConfig["externalFields"] = {
  product: {
    fields: { in_stock: { type: "boolean" }, units_in_stock: { type: "number" } },
    async load(entries, { signal }) {
      const skus = entries.map((entry) => skuOf(entry) ?? "");
      const stock = await fetchUnits(skus, signal);
      return stock.map((units) =>
        units === null ? undefined : { in_stock: units > 0, units_in_stock: units },
      );
    },
  },
};

/** The same stock for visitors. */
export async function withStock(page: Page): Promise<Page> {
  const [units = null] = page.sku && settings.isDemoStack ? await fetchUnits([page.sku]) : [];
  return units === null ? page : { ...page, inStock: units > 0, unitsInStock: units };
}
