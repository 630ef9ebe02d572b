import { expect } from "@playwright/test";
import { Agent, DEFAULT_TOOLS } from "../e2e/support/agent.ts";
import { searchAndRead } from "./main-job.ts";
import { SDK, test } from "./project.ts";

const react = (version: string, typescript: string): Record<string, string> => ({
  react: version,
  "react-dom": version,
  "@types/react": `^${version.match(/\d+/)}`,
  "@types/react-dom": `^${version.match(/\d+/)}`,
  "@types/node": "^20.19.0",
  typescript,
});
const OLDEST = { source: "tarballs", dependencies: react("18.2.0", "~5.9.0") } as const;
const NEWEST = { source: "git", dependencies: react("^19.3.0", "~6.0.3") } as const;

for (const { source, dependencies, next, sdk } of [
  { ...OLDEST, next: "~15.1.0", sdk: undefined },
  { ...NEWEST, next: "^16.5.0", sdk: "5.6.0" },
]) {
  const name = `Next ${next} with React ${dependencies.react} and ${sdk ? `SDK ${sdk}` : "no SDK"}, from ${source}`;
  test(name, async ({ project, page }) => {
    project.create("next", { ...dependencies, next, ...(sdk && { [SDK]: sdk }) });
    await project.install(source, "next");
    await project.run("node_modules/.bin/next build");
    const url = await project.serve("next start --hostname 127.0.0.1");
    for (const path of ["/agent/search", "/api/contentstack/search", "/find"]) {
      const response = await fetch(`${url}${path}?query=Brittany`);
      expect(await response.text(), path).toContain("/journal/brittany-coast-path");
    }
    expect(await searchAndRead(page, url)).toEqual([url]);
    await project.stopServer();

    project.write(
      "app/leak/page.tsx",
      `"use client";
      import { createRouteHandlers } from "@contentstack-webmcp/next";
      export default () => <p>{createRouteHandlers.name}</p>;`,
    );
    expect(await project.runFailing("node_modules/.bin/next build")).toContain("next package is server-only");
  });
}

for (const { source, dependencies, sdk } of [
  { ...OLDEST, sdk: "4.10.0" },
  { ...NEWEST, sdk: "5.6.0" },
]) {
  const name = `Vite with React ${dependencies.react} and SDK ${sdk}, from ${source}`;
  test(name, async ({ project, cda, context }) => {
    project.create("vite", { ...dependencies, vite: "^8.4.0", [SDK]: sdk });
    await project.install(source, "react");
    expect(project.installed()).not.toContain("next");
    expect(await project.versionOf(SDK)).toBe(sdk);
    await project.run("node_modules/.bin/tsc && node_modules/.bin/vite build");
    const bundled = await project.run("grep -il x-user-agent dist/assets/*.js");
    expect(bundled.split("\n"), "copies of the SDK").toHaveLength(1);
    for (const server of ["preview", "dev"]) {
      const url = await project.serve(`vite ${server} --host 127.0.0.1 --strictPort`);
      const origins = await searchAndRead(await context.newPage(), url);
      expect(origins).toEqual([new URL(cda.endpoint).origin]);
      await project.stopServer();
    }

    await project.install(source, "server");
    project.write(
      "main.tsx",
      `import { createProxyHandler } from "@contentstack-webmcp/server";
      console.log(createProxyHandler);`,
    );
    expect(await project.runFailing("node_modules/.bin/vite build")).toContain(
      "server package is server-only",
    );
  });
}

for (const sdk of [undefined, "4.0.3"]) {
  test(`Vite in proxy mode, with ${sdk ? `SDK ${sdk}` : "no SDK"}`, async ({ project, page }) => {
    project.create("vite", { ...NEWEST.dependencies, vite: "^8.4.0", ...(sdk && { [SDK]: sdk }) });
    project.write(
      "main.tsx",
      `import { registerContentstackTools } from "@contentstack-webmcp/core";
      registerContentstackTools({ proxy: "/api/contentstack" });`,
    );
    await project.install("tarballs", "react");
    await project.run("node_modules/.bin/vite build");
    await page.goto(await project.serve("vite preview --host 127.0.0.1 --strictPort"));
    await expect.poll(() => new Agent(page).tools()).toEqual(DEFAULT_TOOLS);
  });
}
