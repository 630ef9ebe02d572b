import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join, resolve } from "node:path";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { setUp } from "../../test-support/index.ts";

const root = resolve(import.meta.dirname, "../..");
const folder = join(root, ".cache/doc-examples");
const list = (path) => readdirSync(join(root, path)).map((name) => join(path, name));
const pages = [".", "docs", ...list("packages")]
  .flatMap(list)
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));
const examples = pages.flatMap(({ path, text }) =>
  [...text.matchAll(/^```(tsx?)\n([\s\S]*?)^```/gm)].map(([, extension, code], index) => ({
    code,
    file: join(folder, `${path.replace(/\W/g, "-")}-${index + 1}.${extension}`),
  })),
);

beforeAll(() => {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const workerTypes =
    'declare module "cloudflare:workers" { function waitUntil(work: Promise<unknown>): void }';
  writeFileSync(join(folder, "cloudflare.d.ts"), workerTypes);
  for (const { code, file } of examples) {
    writeFileSync(file, code.replace('"../define.ts"', '"../../packages/tools/src/define.ts"'));
    if (code.startsWith("// contentstack-webmcp.config.ts"))
      writeFileSync(join(folder, "contentstack-webmcp.config.ts"), code);
  }
});

test("every example compiles", { timeout: 180_000 }, () => {
  const { paths } = JSON.parse(readFileSync(join(root, "tsconfig.json"), "utf8")).compilerOptions;
  const sources = Object.entries(paths).map(([name, [path]]) => [name, [join(root, path)]]);
  const compilerOptions = {
    types: ["node", "vite/client"],
    moduleDetection: "force",
    paths: { ...Object.fromEntries(sources), "@/*": ["./*"] },
  };
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ extends: "../../tsconfig.base.json", compilerOptions, include: ["*"] }),
  );
  const tsc = spawnSync(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), "-p", folder], {
    encoding: "utf8",
  });
  expect(examples.length).toBeGreaterThan(20);
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
});

test.each(["node:http", "express", "hono"])("the recipe for %s serves the routes", async (module) => {
  const { cda } = await setUp();
  const env = {
    API_KEY: "demo",
    DELIVERY_TOKEN: "demo",
    ENVIRONMENT: "demo",
    ENDPOINT: cda.endpoint,
  };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(`CONTENTSTACK_${name}`, value);
  const site = createServer((request, response) =>
    response.writeHead(request.url.startsWith("/journal/") ? 401 : 200).end(),
  );
  await once(site.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("SITE_URL", `http://127.0.0.1:${site.address().port}`);
  vi.stubEnv("PORT", "0");
  vi.resetModules();
  const { file } = examples.find(
    ({ code }) => code.startsWith("// server.ts") && code.includes(`from "${module}"`),
  );
  const { server } = await import(file);
  onTestFinished(() => {
    for (const each of [server, site]) {
      each.closeAllConnections();
      each.close();
    }
    vi.unstubAllEnvs();
  });
  if (!server.listening) await once(server, "listening");

  const base = `http://127.0.0.1:${server.address().port}/api/contentstack`;
  const response = await fetch(`${base}/search?query=tent&contentType=product`);
  expect((await response.json()).results[0].url).toBe("/shop/ridgeline-2-tent");
  const headers = { "if-none-match": response.headers.get("etag") };
  expect((await fetch(response.url, { headers })).status).toBe(304);
  expect((await (await fetch(`${base}/search`)).json()).error.code).toBe("invalid_input");
  expect((await fetch(`${base}/entry-by-url?url=/about`)).status).toBe(200);
  expect((await fetch(`${base}/entry-by-url?url=/journal/brittany-coast-path`)).status).toBe(404);
});

test("every link between the docs leads to a file and a heading", () => {
  const anchorsOf = (file) =>
    [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap(({ path, text }) =>
    [...text.replace(/```[\s\S]*?```|`[^`]*`/g, "").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(
      ([link, target, anchor]) => {
        const file = target ? join(root, dirname(path), target) : join(root, path);
        return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor)) ? [] : `${path}: ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});
