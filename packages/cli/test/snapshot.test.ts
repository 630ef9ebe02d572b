import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createSnapshotSite } from "@contentstack-webmcp/tools/internal";
import { startEmulator } from "cda-emulator";
import { afterAll, expect, test } from "vitest";
import { newFolder, serveFolder } from "../../search/test/snapshot.ts";
import { dotenv, runCli } from "./cli.ts";

const cda = await startEmulator();
afterAll(() => cda.close());

test("writes a snapshot for servers, or with --public one that a tab can search", async () => {
  const out = join(newFolder(), "public/agent");
  const host = await serveFolder(out);
  const search = () => createSnapshotSite({ snapshot: host.url }).call("/search", { query: "ibex" });
  const built = await runCli(cda, ["snapshot", "--out", out]);
  expect(built.stdout).toMatch(
    /^Wrote an encrypted snapshot, .* It holds \d+ pages of demo, over all locales/,
  );
  expect(built.stderr).toMatch(/Config: none.*Every page type is exposed[\s\S]*Reading .* (\d+)\/\1 entries/);
  await expect(search()).rejects.toThrow("--public");

  expect((await runCli(cda, ["snapshot", "--out", out, "--public"])).stdout).toMatch(
    /^Wrote a public snapshot/,
  );
  expect((await search()).text).toContain("/journal/vanoise-ibex");
}, 60_000);

test("reads production's env file, and a config in src with any usual ending", async () => {
  const stack = "apiKey: 'demo', deliveryToken: 'demo', endpoint: process.env.CONTENTSTACK_ENDPOINT";
  const files = {
    ".env.development": dotenv({ ENVIRONMENT: "staging" }),
    ".env.production": dotenv(),
    "src/contentstack-webmcp.config.mts": `export default { contentTypes: ["product"], stack: { ${stack}, environment: process.env.CONTENTSTACK_ENVIRONMENT } };`,
  };
  const run = (more = {}) =>
    runCli(cda, ["snapshot", "--out", newFolder()], {
      files: { ...files, ...more },
      env: { NODE_ENV: "development" },
    });
  const { stdout, stderr } = await run();
  expect(stderr).toContain("Environment: demo. Config: src/contentstack-webmcp.config.mts.");
  expect(stdout).toContain("It holds 10 pages");
  expect((await run({ "lib/contentstack-webmcp.config.js": "" })).stderr).toContain("several configs");
}, 60_000);

test("says what is wrong with --out", async () => {
  const file = join(newFolder(), "file");
  writeFileSync(file, "");
  const refusals = [
    [[], /required option '--out/],
    [["--out", "https://example.com/agent"], /--out takes a folder/],
    [["--out", file], /could not be written.*(ENOTDIR|EEXIST)/s],
  ];
  for (const [args, says] of refusals) {
    expect(await runCli(cda, ["snapshot", ...args])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(says),
    });
  }
}, 60_000);
