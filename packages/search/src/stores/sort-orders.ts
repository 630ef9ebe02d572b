import type { ListQuery } from "@contentstack-webmcp/cda-queries/queries";

const MAX_ORDERS = 32;

const nameOf = ({ contentType, sort }: ListQuery): string => `${contentType} ${sort.path} ${sort.descending}`;

/** Sorting takes most of a list's time, so the latest orders are kept. */
export class SortOrders<Item> {
  readonly #orders = new Map<string, Item[]>();

  get(query: ListQuery): Item[] | undefined {
    return this.#orders.get(nameOf(query));
  }

  keep(query: ListQuery, sorted: Item[]): Item[] {
    if (this.#orders.size >= MAX_ORDERS) this.clear();
    this.#orders.set(nameOf(query), sorted);
    return sorted;
  }

  clear(): void {
    this.#orders.clear();
  }
}
