import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzippedSize } from "../e2e/support/script-sizes.ts";
import { root } from "../scripts/processes.ts";
import { callInTab, type Mode, openTab, type Side, withBrowser } from "./browser.ts";
import type { Figure } from "./figure.ts";
import { withServers } from "./servers.ts";
import { compass, withCda } from "./stacks.ts";

const readText = (...path: string[]): string => readFileSync(join(root, ...path), "utf8");

/** The steps that size-limit holds, with its bundles and its limits. */
async function beforeAnyCall(): Promise<{ name: string; scripts: string[]; atMost: number }[]> {
  await import("../e2e/size/build.ts");
  const limits: { name: string; path: string; limit: string }[] = JSON.parse(readText(".size-limit.json"));
  return limits.map(({ name, path, limit }) => ({
    name: name.replace(/^./, (letter) => letter.toLowerCase()),
    scripts: readdirSync(join(root, dirname(path))).map((file) => readText(dirname(path), file)),
    atMost: Number.parseFloat(limit),
  }));
}

/** All the script that a visitor has loaded by each step, gzipped. */
export async function benchBytes(): Promise<Figure[]> {
  const [read, search, proxy, baseline] = await withBrowser((browser) =>
    withCda(compass, 0, (cda) =>
      withServers(cda, (servers) => {
        async function after(tool: string, input: object, side: Side, mode: Mode): Promise<string[]> {
          const tab = await openTab(browser, cda, side, mode, servers[side].origin);
          await callInTab(tab, tool, input);
          return tab.scripts;
        }
        const [reading, searching] = [{ url: "/" }, { query: "travel" }];
        return Promise.all([
          after("get_entry_by_url", reading, "ours", "direct"),
          after("search_entries", searching, "ours", "direct"),
          after("search_entries", searching, "ours", "proxy"),
          after("search_entries", searching, "peer", "direct"),
        ]);
      }),
    ),
  );
  const kilobytes = (scripts: string[]): number => gzippedSize(scripts) / 1000;
  const steps = [
    ...(await beforeAnyCall()),
    { name: "after the first call in proxy mode", scripts: proxy },
    { name: "after a first read in direct mode", scripts: read },
    { name: "after a first search in direct mode", scripts: search },
  ];
  const withoutSdk = read.filter((script) => !script.includes("AxiosError"));
  return [
    ...steps.map(({ name, scripts, ...limit }) => ({
      name: `Script, ${name}`,
      ours: kilobytes(scripts),
      peer: kilobytes(baseline),
      peerName: "baseline",
      unit: "kB",
      ...limit,
    })),
    {
      name: "Script, a first read in direct mode, beside the SDK",
      ours: kilobytes(withoutSdk),
      unit: "kB",
    },
  ];
}
