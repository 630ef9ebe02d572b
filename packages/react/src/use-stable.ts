import { useInsertionEffect, useMemo, useRef } from "react";

type Values = Record<string, unknown>;

/** Functions sit at most this deep in a config, as in `serializers.blocks.hero`. */
const MAX_DEPTH = 3;

const isPlain = (value: unknown): value is Values => (value as Values | undefined)?.constructor === Object;

function forward(latest: () => Values, depth: number): Values {
  const pairs = Object.entries(latest()).map(([key, value]) => {
    if (typeof value === "function") {
      return [key, (...args: unknown[]) => (latest()[key] as (...args: unknown[]) => unknown)?.(...args)];
    }
    const isNested = isPlain(value) && depth > 1 && key !== "input";
    return [key, isNested ? forward(() => (latest()[key] ?? value) as Values, depth - 1) : value];
  });
  return Object.fromEntries(pairs);
}

function toDependencyKey(value: object): string {
  try {
    return JSON.stringify(value, (_, part) => (typeof part === "function" ? `${part}` : part));
  } catch {
    // Such a value is the registration's to refuse; it must not stop the page from rendering.
    return "";
  }
}

/** Gives a getter that changes only when the object's data or code does. Its functions call the latest render's. */
export function useStable<Value extends object>(value: Value): () => Value {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  return useMemo(
    () => () => forward(() => latest.current as Values, MAX_DEPTH) as Value,
    [toDependencyKey(value)],
  );
}
