import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { watch } from "../e2e/support/agent.ts";
import { expectNoLeak, publishClosedPages } from "./closed-pages.ts";
import { searchAndRead } from "./main-job.ts";
import { recipe } from "./manual.ts";
import { test } from "./project.ts";

const ARTICLE = "/journal/brittany-coast-path";
const MARKDOWN = /^# .*Brittany/m;

const CONFIG = `export default {
  stack: {
    apiKey: process.env.CONTENTSTACK_API_KEY,
    deliveryToken: process.env.CONTENTSTACK_DELIVERY_TOKEN,
    environment: process.env.CONTENTSTACK_ENVIRONMENT,
    endpoint: process.env.CONTENTSTACK_ENDPOINT,
  },
  contentTypes: "pages",
  locales: ["en-us", "fr-fr"],
  site: { name: "Fernway", url: process.env.SITE_URL },
  authorize: process.env.AUTHORIZE ? () => true : undefined,
};`;

const CONFIG_WITH_MCP = `import { remoteMcp } from "@contentstack-webmcp/server/mcp";
${CONFIG.replace("{", "{ mcp: remoteMcp(),")}`;

interface Framework {
  name: string;
  dependencies: Record<string, string>;
  build: string;
  server: string;
  /** Set if its fixture also guards /members/ and has a footer. */
  hasMembers?: boolean;
}

// Each fixture has a home page, the article, and an /about that only a visitor with a cookie may see.
const FRAMEWORKS: Framework[] = [
  { name: "Nuxt", dependencies: { nuxt: "~4.4.0" }, build: "nuxt build", server: ".output/server/index.mjs" },
  {
    name: "Astro",
    dependencies: { astro: "^5.18.0", "@astrojs/node": "^9.5.0", "@modelcontextprotocol/server": "2.6.0" },
    build: "astro build",
    server: "dist/server/entry.mjs",
    hasMembers: true,
  },
  {
    name: "SvelteKit",
    dependencies: {
      "@sveltejs/adapter-node": "^5.0.0",
      "@sveltejs/kit": "^2.70.0",
      "@sveltejs/vite-plugin-svelte": "^7.0.0",
      svelte: "^5.0.0",
      vite: "^8.4.0",
    },
    build: "vite build",
    server: "build/index.js",
  },
];

const textOf = async (url: string, headers = {}): Promise<string> => (await fetch(url, { headers })).text();

for (const { name, dependencies, build, server, hasMembers } of FRAMEWORKS) {
  test(`the recipe for ${name} gives tools and markdown`, async ({ project, cda, page }) => {
    project.create(name.toLowerCase(), dependencies);
    project.write("contentstack-webmcp.config.ts", hasMembers ? CONFIG_WITH_MCP : CONFIG);
    for (const [path, code] of recipe(name).files) project.write(path, code);
    await project.install("tarballs", "core");
    await project.install("tarballs", "server");
    await project.run(`node_modules/.bin/${build}`);
    const url = await project.start(`node ${server}`);
    if (hasMembers) {
      publishClosedPages(cda, ["members"]);
      await expectNoLeak(url, ["members"]);
      expect(await textOf(`${url}/api/contentstack/search?query=phone+number`)).toContain("01632 960123");

      await project.install("tarballs", "cli");
      await project.run("npx contentstack-webmcp snapshot --public --out out/agent --markdown out");
      expect(await project.run("zgrep -il 'open walk' $(find out -type f)")).toMatch(/^out\/agent\//m);
      expect(await project.run("cat out/llms.txt")).toContain("Open walk");
      expect(await project.runFailing("zgrep -il zebra $(find out -type f)")).toBe("");
    }
    expect(await searchAndRead(page, url)).toEqual([url]);

    expect(await textOf(`${url}${ARTICLE}.md`)).toMatch(MARKDOWN);
    expect(await textOf(url + ARTICLE, { accept: "text/markdown" })).toMatch(MARKDOWN);
    expect(await textOf(`${url}/llms.txt`)).toContain(`(${url}${ARTICLE}.md)`);
    expect((await fetch(`${url}/journal/none.md`)).status).toBe(404);
    const html = await fetch(url + ARTICLE, { headers: { accept: "text/html" } });
    expect(html.headers.get("link")).toContain(`<${ARTICLE}.md>; rel="alternate"`);
    expect(await html.text()).toContain("A new site");

    expect(await textOf(`${url}/llms.txt`)).not.toContain("/about");

    // With `authorize` the site is not asked what it closes, so the helper alone keeps to the sign-in.
    await project.start(`node ${server}`, "AUTHORIZE=1");
    const stranger = await fetch(`${url}/about.md`, { redirect: "manual" });
    expect([stranger.status, stranger.headers.get("location")]).toEqual([302, "/?sign-in"]);
    expect(await textOf(`${url}/about.md`, { cookie: "member=1" })).toContain("canonical_url");
  });
}

test("the recipe for a page with no bundler works in every mode", async ({ project, cda, context }) => {
  project.create("static");
  project.write("contentstack-webmcp.config.mjs", CONFIG);
  const { files, commands } = recipe("No bundler");
  for (const [path, code] of files) project.write(path, code);
  const inMode = (options: object): string =>
    (files.get("public/index.html") ?? "").replace('{ snapshot: "/agent" }', JSON.stringify(options));
  project.write("public/proxy.html", inMode({ proxy: "/api/contentstack" }));
  project.write("public/direct.html", inMode({ stack: cda.stack, contentTypes: "pages" }));
  for (const layer of ["core", "cli", "server"]) await project.install("tarballs", layer);
  const url = await project.start("node host.mjs");
  for (const command of commands) await project.run(command);

  expect(await searchAndRead(await context.newPage(), url)).toEqual([url]);
  expect(await searchAndRead(await context.newPage(), `${url}/proxy.html`)).toEqual([url]);
  const cdaOrigin = new URL(cda.endpoint).origin;
  expect(await searchAndRead(await context.newPage(), `${url}/direct.html`)).toEqual([cdaOrigin]);
  expect(await textOf(`${url}${ARTICLE}.md`)).toMatch(MARKDOWN);
  expect(await textOf(`${url}/webmcp/LICENSES.txt`)).toContain("@contentstack/delivery-sdk");

  await test.step("a visitor without WebMCP loads about 1 kB", async () => {
    const page = await context.newPage();
    const { scripts } = watch(page);
    await page.addInitScript(() => Object.defineProperty(document, "modelContext", { value: undefined }));
    await page.goto(url, { waitUntil: "networkidle" });
    expect(scripts).toContain(`${url}/webmcp/index.js`);
    const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await textOf(script)).length));
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1100);
  });
});
