import { fileURLToPath } from "node:url";
import { withMarkdown } from "@contentstack-webmcp/next/middleware";
import { build } from "esbuild";
import { NextRequest, NextResponse } from "next/server.js";
import { expect, test } from "vitest";
import { listen, setUp } from "../../../test-support/index.ts";

const site = { name: "Fernway", url: "https://fernway.example" };

test.each(["/agent", "/agent/", "agent"])(
  "the site's middleware does not decide on the routes at basePath %j",
  async (basePath) => {
    const { handler } = await setUp({ site, basePath });
    const origin = await listen((request) =>
      request.url.includes("/agent/") ? handler(request) : new Response(null, { status: 404 }),
    );
    const addLocale = ({ nextUrl: { pathname } }) =>
      pathname.startsWith("/en/") ? undefined : NextResponse.redirect(`${origin}/en${pathname}`);
    const response = await withMarkdown(addLocale, { basePath })(new NextRequest(`${origin}/llms.txt`));
    expect(await response.text()).toMatch(/^# Fernway/);
  },
);

test("the middleware reaches no library, since Next 15 checks even unused code for the edge runtime", async () => {
  const { metafile } = await build({
    entryPoints: [fileURLToPath(new URL("../src/middleware.ts", import.meta.url))],
    tsconfig: fileURLToPath(new URL("../../../tsconfig.json", import.meta.url)),
    external: ["next"],
    bundle: true,
    metafile: true,
    write: false,
  });
  const reached = Object.keys(metafile.inputs);
  expect(reached).toContainEqual(expect.stringContaining("tools/src/markdown-paths.ts"));
  expect(reached.filter((path) => path.includes("node_modules"))).toEqual([]);
});
