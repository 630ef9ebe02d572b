import { createSite } from "@contentstack-webmcp/tools";
import { selectTools } from "@contentstack-webmcp/tools/internal";
import type { Cda } from "./stacks.ts";

/** Calls a tool, named without `contentstack_`, and gives the text that an agent reads. */
export type Ask = (tool: string, input: object) => Promise<string>;

export function routeOf(tool: string): string {
  const name = `contentstack_${tool}`;
  const route = selectTools({ [name]: true }).find((each) => each.name === name)?.route;
  if (!route) throw new Error(`${name} has no route.`);
  return route;
}

/** Our tools in this process, for figures that no interface changes. */
export function askOurs({ config }: Cda): Ask {
  const site = createSite({ ...config, limits: { perSecond: 10_000 } });
  return async (tool, input) => (await site.call(routeOf(tool), input)).text;
}
