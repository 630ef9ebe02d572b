import type { Options } from "tsup";
import { library } from "../../tsup.base.ts";
import { writeLicenses } from "./bundled-licenses.ts";

/** For a page with no bundler: every dependency is inside, in chunks that load on demand. */
const browser: Options = {
  entry: ["src/index.ts"],
  outDir: "dist/browser",
  format: "esm",
  platform: "browser",
  target: "es2022",
  noExternal: [/./],
  splitting: true,
  minify: true,
  clean: true,
  esbuildPlugins: [writeLicenses],
};

export default [...library(["index"]), browser];
