import { defineTool } from "@contentstack-webmcp/core";
import { useWebMcpTool } from "@contentstack-webmcp/react";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import type { Page } from "./model.ts";
import { wordsIn } from "./words.ts";

/** Quantities by product. It lasts until the page is reloaded. */
const basket = new Map<string, number>();

const input = v.object({
  quantity: v.optional(
    v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(10), v.description("How many, from 1 to 10.")),
    1,
  ),
});

/** The basket button, and a tool that does the same for as long as this product is on screen. */
export function BuyBox({ product, locale }: { product: Page; locale: string }): ReactNode {
  const [count, setCount] = useState(basket.get(product.uid) ?? 0);
  const words = wordsIn(locale);

  function add(quantity: number): number {
    const total = (basket.get(product.uid) ?? 0) + quantity;
    basket.set(product.uid, total);
    setCount(total);
    return total;
  }

  useWebMcpTool(
    defineTool({
      name: "add_to_basket",
      description: "Adds the product on this page to the visitor's basket.",
      input,
      execute: ({ quantity }) => `The basket now holds ${add(quantity)} × ${product.title}.`,
    }),
    { enabled: product.inStock },
  );

  return (
    <p className="buy" lang={locale}>
      <button type="button" className="button" disabled={!product.inStock} onClick={() => add(1)}>
        {product.inStock ? words.add : words.soldOut}
      </button>
      {product.unitsInStock !== undefined && <span>{`${words.unitsInStock} ${product.unitsInStock}`}</span>}
      <output>{count > 0 && `${words.inBasket} ${count}`}</output>
    </p>
  );
}
