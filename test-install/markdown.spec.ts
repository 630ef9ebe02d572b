import { expect } from "@playwright/test";
import { expectNoLeak, MARKER, publishClosedPages } from "./closed-pages.ts";
import { recipeWith } from "./manual.ts";
import { test } from "./project.ts";

const { files } = recipeWith("proxy.ts");
const MARKDOWN = { accept: "text/markdown, text/html, */*" };
const MEMBER = { cookie: "member=1" };
/** The middleware guards the first. The pages of the second redirect, below a `loading.tsx`. */
const CLOSED = ["members", "club"];
const HANDLERS = '{ createRouteHandlers } from "@contentstack-webmcp/next"';
const SERVER = "next start --hostname 127.0.0.1";

test("the manual's site has at most 20 lines of its own", () => {
  expect([...files.values()].join("").match(/^(?!\/\/).+/gm)?.length).toBeLessThanOrEqual(20);
});

for (const [next, file] of [
  ["~15.1.0", "middleware.ts"],
  ["^16.5.0", "proxy.ts"],
] as const) {
  test(`Next ${next} serves markdown behind a locale redirect and a sign-in`, async ({ project, cda }) => {
    project.create("next");
    project.create("next-markdown", {
      next,
      react: "^19.3.0",
      "react-dom": "^19.3.0",
      "@modelcontextprotocol/server": "2.6.0",
      "@types/node": "^20.19.0",
      "@types/react": "^19.2.0",
      typescript: "~5.9.0",
    });
    for (const [path, code] of files) {
      if (path === "proxy.ts") {
        const wrapped = code.replace("withMarkdown()", "withMarkdown(siteMiddleware)");
        project.write(file, `import { siteMiddleware } from "./site-middleware";\n${wrapped}`);
      } else if (path.endsWith("route.ts")) {
        expect(code).toContain(HANDLERS);
        project.write(path, code.replace(HANDLERS, '{ createRouteHandlers } from "@/emulated"'));
      } else if (path !== "app/layout.tsx") project.write(path, code);
    }
    publishClosedPages(cda, CLOSED);
    cda.publish("page", { uid: "team", url: "/team", title: "The team" });
    cda.publish("page", { uid: "team", url: "/equipe", title: "Notre équipe" }, "fr-fr");
    await project.install("tarballs", "next");
    await project.run("node_modules/.bin/next build");
    const url = await project.serve(SERVER);
    const send = (path: string, headers = {}): Promise<Response> => fetch(url + path, { headers });
    async function get(path: string, headers = {}): Promise<string> {
      const response = await send(path, headers);
      const text = await response.text();
      return `${response.status} ${/^# .*|HTML of [^<\\]*/m.exec(text)?.[0] ?? text.trim()}`;
    }

    const textOf = async (path: string, headers = {}): Promise<string> => (await send(path, headers)).text();

    await test.step("nothing of a closed folder", () => expectNoLeak(url, CLOSED));

    await test.step("at the site's URLs", async () => {
      expect(await get("/llms.txt")).toBe("200 # Fernway");
      expect(await get("/sitemap.md")).toBe("200 # Fernway: sitemap");
      expect(await get("/index.md")).toMatch(/^200 # /);
      for (const path of ["/about.md", "/en/about.md", "/about", "/en/about"]) {
        expect(await get(path, MARKDOWN), path).toMatch(/^200 # About/);
      }
      expect(await get("/about.md", { "x-forwarded-proto": "https" })).toMatch(/^200 # About/);
      expect(await textOf("/fr/about.md")).toContain(`canonical_url: "${url}/fr-fr/`);
      for (const path of ["/fr-fr/equipe.md", "/fr-fr/equipe"])
        expect(await get(path, MARKDOWN), path).toBe("200 # Notre équipe");
      for (const path of ["/nothing.md", "/nothing"])
        expect(await get(path, MARKDOWN)).toBe("404 # Fernway: not found");
    });

    await test.step("with what the site's code adds", async () => {
      expect(await textOf("/api/contentstack/search?query=phone+number")).toContain("01632 960123");
      expect(await textOf("/api/contentstack/search?query=Ambleside")).toContain("/stores");
      expect(await textOf("/llms.txt")).toContain(`[Our stores](${url}/stores.md)`);
      expect(await textOf("/stores.md")).toMatch(
        /\n# Our stores\n\nThe one in Ambleside opens at nine\.\n?$/,
      );
    });

    await test.step("never to a browser, nor in place of the site's own", async () => {
      const { headers } = await send("/en/about", MARKDOWN);
      expect(headers.get("cache-control")).toBe("private, no-cache");
      expect(headers.get("vary")).toMatch(/\baccept\b(?!-)/i);
      const html = await send("/en/about", { accept: "text/html,*/*;q=0.8" });
      expect(html.headers.get("content-type")).toContain("text/html");
      expect(html.headers.get("link")).toContain('</en/about.md>; rel="alternate"');
      expect(await get("/README.md")).toBe("200 The site's own file.");
      expect(await get("/en/cart", MARKDOWN)).toBe("200 HTML of /cart");
    });

    await test.step("without `site`, the handlers ask their own server", async () => {
      await project.serve(SERVER, "SETUP=no-site");
      await expectNoLeak(url, CLOSED, { hasFiles: false });
    });

    await test.step("with `authorize`, the helper alone keeps to the sign-in", async () => {
      await project.serve(SERVER, "SETUP=authorize");
      expect(await textOf("/api/contentstack/search?query=ramble")).toMatch(MARKER);
      expect((await send("/en/club/one")).status).toBe(200);
      const guarded = ["/en/faq", "/en/shop/ridgeline-2-tent", "/en/journal/brittany-coast-path"];
      for (const path of guarded) expect(await get(path, MARKDOWN)).toBe("200 HTML of /login");
      for (const path of [...guarded, "/en/members/one", "/en/club/one"]) {
        expect(await textOf(path, MARKDOWN), path).not.toContain("canonical_url");
        for (const typed of [path, path.slice(3), `/en${path.slice(3).toUpperCase()}`]) {
          expect(await textOf(`${typed}.md`), typed).not.toContain("canonical_url");
        }
        expect(await textOf(`${path}.md`, MEMBER), path).toContain("canonical_url");
        expect(await textOf(path, { ...MARKDOWN, ...MEMBER }), path).toContain("canonical_url");
      }
    });
  });
}
