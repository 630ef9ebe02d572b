import { invalid } from "./errors.ts";
import { toArray } from "./json.ts";
import type { Params } from "./params.ts";
import { findField } from "./schema.ts";
import type { Store } from "./store.ts";

const MAX_PATHS = 27;
const MAX_DEPTH = 3;

const tooDeep = (): Error =>
  invalid("include", `References can be included to a depth of ${MAX_DEPTH} at most.`);

/** Checks `include[]` paths. Gives every reference to expand: `a.b` includes `a` as well. */
export function includedPaths(paths: string[], types: string[], store: Store): Set<string> {
  if (paths.length > MAX_PATHS) throw invalid("include", `At most ${MAX_PATHS} paths can be included.`);
  return new Set(
    paths.flatMap((path) => {
      const segments = path.split(".");
      const routes = findRoutes(segments, types, store);
      if (routes.length === 0) throw invalid("include", `'${path}' is not a valid reference field.`);
      if (routes.some((route) => route.length > MAX_DEPTH)) throw tooDeep();
      return routes.flat().map((left) => segments.slice(0, segments.length - left).join("."));
    }),
  );
}

/** How many levels of references `include_all` expands: none without it. */
export function includeAllDepth(params: Params): number {
  if (!params.flag("include_all")) return 0;
  const depth = params.whole("include_all_depth") || 1;
  if (depth > MAX_DEPTH) throw tooDeep();
  return depth;
}

/** Each way to follow a path, as the number of segments left after each reference on it. */
function findRoutes(path: string[], types: string[], store: Store): number[][] {
  const targets = new Map<number, Set<string>>();
  for (const type of types) {
    const found = findField(store.schema(type), path);
    if (found?.field.data_type !== "reference") continue;
    const known = targets.get(found.rest.length) ?? [];
    targets.set(found.rest.length, new Set([...known, ...toArray(found.field.reference_to)]));
  }
  return [...targets].flatMap(([left, next]) =>
    left === 0 ? [[0]] : findRoutes(path.slice(-left), [...next], store).map((route) => [left, ...route]),
  );
}
