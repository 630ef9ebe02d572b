import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { packageNames, SCOPE } from "../scripts/packages.ts";
import { test } from "./project.ts";

const SERVER_ONLY = ["server", "server/mcp", "next"];

test("every entry point loads, has types and resolves for its runtime", async ({ project }) => {
  project.create("node", {
    "@modelcontextprotocol/server": "2.6.0",
    "@opensearch-project/opensearch": "^3.5.0",
    "@types/node": "^20.19.0",
    "@types/react": "^19.2.0",
    typescript: "~5.9.0",
  });
  await project.install("tarballs", "next");
  await project.install("tarballs", "cli");
  await project.install("tarballs", "pdf");
  const pathOf = (name: string, file: string): string =>
    join(project.folder, "node_modules", SCOPE, name, file);

  await test.step("each tarball has the licence", () => {
    expect(packageNames.filter((name) => !existsSync(pathOf(name, "LICENSE")))).toEqual([]);
  });

  await test.step("ESM and CommonJS export the same names", async () => {
    const entries = packageNames.flatMap((name) =>
      Object.keys(JSON.parse(readFileSync(pathOf(name, "package.json"), "utf8")).exports)
        .filter((subpath) => subpath !== "./package.json")
        .map((subpath) => SCOPE + name + subpath.slice(1)),
    );
    const { esm, cjs } = JSON.parse(await project.run(`node exports.cjs ${entries.join(" ")}`));
    expect(esm[`${SCOPE}server/mcp`]).toEqual(["remoteMcp"]);
    expect(cjs).toEqual(esm);
  });

  await test.step('"use client" opens both builds of react', () => {
    for (const file of ["dist/index.js", "dist/index.cjs"]) {
      expect(readFileSync(pathOf("react", file), "utf8")).toMatch(/^("use strict";\s*)?"use client";/);
    }
  });

  await test.step("the types compile as ESM and as CommonJS", async () => {
    await project.run("cp types.mts types.cts");
    await project.run("node_modules/.bin/tsc --noEmit --strict --skipLibCheck --module node16 types.[mc]ts");
  });

  await test.step("only a browser gets the server-only stub", async () => {
    for (const entry of SERVER_ONLY) {
      const resolve = (...conditions: string[]): Promise<string> =>
        project.run(`node resolve.mjs ${SCOPE}${entry} import ${conditions.join(" ")}`);
      expect(await resolve("browser")).toMatch(/\/browser\.js$/);
      for (const runtime of ["workerd", "edge-light", "react-server", "node"]) {
        expect(await resolve("browser", runtime)).toMatch(/\/dist\/(index|mcp)\.js$/);
      }
    }
  });
});
