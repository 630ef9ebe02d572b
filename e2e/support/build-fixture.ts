import { join } from "node:path";
import { build } from "vite";
import { root } from "../../scripts/processes.ts";

export const fixtureFolder = join(root, "e2e/fixture");

/** Bundles the fixture page from the built packages. Its source maps tell whose code a page loads. */
export default async function buildFixture(): Promise<void> {
  await build({ root: fixtureFolder, configFile: false, logLevel: "error", build: { sourcemap: true } });
}
