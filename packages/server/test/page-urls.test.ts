import { serveMarkdown } from "@contentstack-webmcp/server/markdown";
import { markdownFiles } from "@contentstack-webmcp/tools/markdown";
import { Hono } from "hono";
import { describe, expect, test } from "vitest";
import { htmlRte, pageType, SOURCES, setUpOn, stackOf } from "../../../test-support/index.ts";

const ORIGIN = "https://fernway.example";
const LINKS = [
  "cooling",
  "../glazes/ash",
  "?step=2",
  "/guides/node.js",
  "/a.pdf",
  "/",
  "/fr/about",
  "/docs/about",
];
const body = LINKS.map((href) => `<p><a href="${href}">link</a></p>`).join("");
const page = [
  { uid: "home", title: "Home", url: "/" },
  { uid: "firing", title: "Firing", url: "/guides/kilns/firing", body },
  { uid: "node", title: "Node", url: "/guides/node.js" },
  { uid: "guides", title: "Guides", url: "/guides/" },
  { uid: "old", title: "Old", url: "/old/index.html" },
];
const stack = stackOf([pageType("page", htmlRte("body")), pageType("post")], {
  page: { "en-us": page, fr: [] },
  post: [{ uid: "twin", title: "Twin", url: "/guides/" }],
});

/** A site that serves each page only as its entry spells it. */
async function start(source, { base = "", ...config } = {}) {
  const about = { name: "Fernway", url: `${ORIGIN}${base}/` };
  const { handler, site } = await setUpOn(source, {
    site: about,
    stack,
    locales: ["en-us", "fr"],
    ...config,
  });
  const app = new Hono();
  app.use(async (context, next) => {
    const own = () => next().then(() => context.res);
    context.res = await serveMarkdown(context.req.raw, { fetch: app.fetch, next: own });
  });
  app.all("/api/contentstack/*", (context) => handler(context.req.raw));
  app.get("/app.js", (context) => context.text("code"));
  app.all("*", (context) =>
    context.html("HTML", page.some(({ url }) => base + url === context.req.path) ? 200 : 404),
  );
  const get = async (path, headers = {}) => (await app.request(ORIGIN + path, { headers })).text();
  const read = async (url) => (await site.call("/entry-by-url", { url })).data;
  return { site, get, read };
}

const targetsIn = (markdown) => Array.from(markdown.matchAll(/\[link\]\((.*)\)/g), ([, target]) => target);

describe.each(SOURCES)("from the %s source", (source) => {
  test("editors' links lead where they do in a browser, in the page's language", async () => {
    const extraPages = [{ url: "/guides/kilns/firing", title: "Firing", markdown: "[link](../more)" }];
    const { get, read } = await start(source, { extraPages });
    const markdown = targetsIn(await get("/guides/kilns/firing.md"));
    expect([...markdown.slice(0, 3), markdown.at(-1)]).toEqual(
      ["kilns/cooling", "glazes/ash", "kilns/firing?step=2", "more"].map(
        (path) => `${ORIGIN}/guides/${path}`,
      ),
    );
    expect(targetsIn((await read("/fr/guides/kilns/firing")).markdown).slice(1, 7)).toEqual([
      "/fr/guides/glazes/ash",
      "/fr/guides/kilns/firing?step=2",
      "/fr/guides/node.js",
      "/a.pdf",
      "/fr",
      "/fr/about",
    ]);
  });

  test("a page has markdown whatever its path ends in, and is listed once", async () => {
    const { get } = await start(source);
    const accept = { accept: "text/markdown" };
    expect(await get("/guides/node.js", accept)).toContain("\n# Node");
    expect(await get("/app.js", accept)).toBe("code");
    expect(await get("/guides.md")).toContain("\n# Guides");
    expect(await get("/guides/index.html.md")).toContain("\n# Guides");
    expect(await get("/index.html.md")).toContain("\n# Home");
    expect(await get("/old/index.html.md")).toContain("\n# Old");
    expect((await get("/llms.txt")).match(/.*\/guides\.md.*/g)).toEqual([`- [Guides](${ORIGIN}/guides.md)`]);
  });

  test("a path in site.url is before pages, links and indexes", async () => {
    const { get, read } = await start(source, { base: "/docs" });
    const french = await read(`${ORIGIN}/docs/fr/guides/kilns/firing`);
    expect(french.url).toBe("/docs/fr/guides/kilns/firing");
    expect(targetsIn(french.markdown).slice(3)).toEqual([
      "/docs/fr/guides/node.js",
      "/a.pdf",
      "/docs/fr",
      "/docs/fr/about",
      "/docs/fr/about",
    ]);
    expect((await read("/guides/node.js")).url).toBe("/docs/guides/node.js");
    expect(await get("/docs/index.md")).toContain(`(${ORIGIN}/docs/llms.txt)\n\n# Home`);
    expect(await get("/docs/llms.txt")).toContain(`[Home](${ORIGIN}/docs/index.md)`);
    expect(await get("/docs/llms/fr.txt")).toContain(`[Node](${ORIGIN}/docs/fr/guides/node.js.md)`);
    expect(await get("/docs/sitemap.md")).toContain("# Fernway: sitemap");
    expect(await get("/other/llms.txt")).toBe("HTML");
  });
});

test("the files of a site with a base path are named from that path", async () => {
  const { site } = await start("replica", { base: "/docs" });
  const paths = [];
  for await (const { path } of markdownFiles(site)) paths.push(path);
  expect(paths).toEqual(expect.arrayContaining(["/index.md", "/fr/guides.md", "/llms.txt"]));
});

test("editors' links get the prefix that urls gives to every type, and only once", async () => {
  const toSite = ({ path, locale, contentType }) =>
    `/${locale.slice(0, 2)}/docs${contentType === "page" ? "/p" : ""}${path}`;
  const { site } = await start("replica", { urls: { toSite } });
  const { data } = await site.call("/entry", { contentType: "page", uid: "firing" });
  expect(targetsIn(data.markdown).slice(3)).toEqual([
    "/en/docs/guides/node.js",
    "/a.pdf",
    "/en/docs",
    "/fr/docs/about",
    "/en/docs/about",
  ]);
});
