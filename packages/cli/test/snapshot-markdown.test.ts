import { appendFileSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { markdownFiles } from "@contentstack-webmcp/tools/markdown";
import { expect, test } from "vitest";
import {
  captureConsole,
  field,
  pageType,
  reference,
  setUp,
  skipAhead,
  stackOf,
  stub,
} from "../../../test-support/index.ts";
import { newFolder, readFiles } from "../../search/test/snapshot.ts";
import { snapshot } from "../src/snapshot.ts";
import { CONFIG_FILE, configModule, runCli } from "./cli.ts";

const site = { name: "Fernway", url: "https://fernway.example" };
const RECORD = ".contentstack-webmcp-files";
const INDEXES = [RECORD, "404.md", "llms.txt", "sitemap.md"];
const type = pageType("page", field("body"), field("notes"), reference("related", "page"));
const at = (...urls) =>
  stackOf([type], { page: urls.map((url, n) => ({ uid: `p${n}`, title: `P${n}`, url })) });

/** A site whose `write` brings its public folder up to date, and gives that folder's files. */
async function start(options) {
  const world = await setUp({ site, ...options });
  const [out, parent] = [newFolder(), newFolder()];
  const folder = join(parent, "public");
  mkdirSync(folder);
  const errors = captureConsole("error");
  async function write(config = world.config) {
    // The command would wait for changes that are only seconds old.
    skipAhead(600_000);
    await snapshot(config, { out, markdown: folder });
    return readFiles(folder);
  }
  return { ...world, out, parent, folder, write, warnings: () => errors.mock.calls.join("\n") };
}

test("writes what a server gives, in every locale, and names no route", async () => {
  const { site: live, write } = await start({});
  const files = await write();
  files.delete(RECORD);
  const served = new Map();
  for await (const { path, text } of markdownFiles(live)) served.set(decodeURI(path.slice(1)), text);
  expect(files).toEqual(served);
  expect([...files.keys()]).toEqual(expect.arrayContaining(["index.md", "about.md", "fr-fr.md"]));
  expect(files.get("llms.txt")).toContain("(https://fernway.example/about.md)");
  expect(files.get("llms.txt")).not.toMatch(/\/api\/|MCP|Search:/);
});

test("holds nothing hidden or unlisted, and drops what a new policy hides", async () => {
  const page = [
    { uid: "open", title: "Open", notes: "zqx notes", related: [stub("page", "zqx1")] },
    { uid: "zqx1", title: "zqx hidden", url: "/zqx/deep/one" },
    { uid: "zqx2", title: "zqx unlisted" },
  ];
  const { config, folder, write } = await start({ stack: stackOf([type], { page }) });
  expect([...(await write()).keys()]).toContain("zqx/deep/one.md");
  const files = await write({
    ...config,
    exclude: ({ uid }) => uid === "zqx1",
    unlisted: ({ uid }) => uid === "zqx2",
    excludeFields: ["page.notes"],
  });
  expect(readdirSync(folder).sort()).toEqual([...INDEXES, "open.md"].sort());
  expect([...files].join()).not.toContain("zqx");
});

test("updates and removes only its own files", async () => {
  const { cda, folder, write, warnings } = await start({
    stack: at("/a/gone", "/a/edited", "/theirs", "/b"),
  });
  writeFileSync(join(folder, "theirs.md"), "Theirs");
  writeFileSync(join(folder, "README.md"), "Theirs");
  const first = await write();
  expect(first.get("llms.txt")).toContain("/a/gone.md");
  appendFileSync(join(folder, "a/edited.md"), "Theirs");
  writeFileSync(join(folder, "a/gone.md"), first.get("a/gone.md").replaceAll("\n", "\r\n"));
  for (const uid of ["p0", "p1"]) cda.unpublish("page", uid);

  const files = await write();
  expect([...files.keys()].sort()).toEqual(
    [...INDEXES, "README.md", "a/edited.md", "b.md", "theirs.md"].sort(),
  );
  expect([files.get("theirs.md"), files.get("README.md")]).toEqual(["Theirs", "Theirs"]);
  expect(files.get("llms.txt")).not.toContain("/a/gone.md");
  expect(warnings()).toMatch(/theirs\.md: .* in the way[\s\S]*a\/edited\.md: .* edited/);
});

test("mends what a full disk left: a lost record, and files that were cut short", async () => {
  const { cda, folder, write } = await start({ stack: at("/gone", "/a/gone too", "/stays") });
  const first = await write();
  writeFileSync(join(folder, "copy.md"), first.get("gone.md"));
  writeFileSync(join(folder, RECORD), "");
  writeFileSync(join(folder, "stays.md"), first.get("stays.md").slice(0, 20));
  for (const uid of ["p0", "p1"]) cda.unpublish("page", uid);
  const files = await write();
  expect([...files.keys()].sort()).toEqual([...INDEXES, "copy.md", "stays.md"].sort());
  expect(files.get("stays.md")).toBe(first.get("stays.md"));
  expect(files.get("llms.txt")).not.toContain("gone");
});

test("when the markdown cannot be written, the snapshot stays as it was too", async () => {
  const { cda, out, folder, write } = await start({ stack: at("/gone", "/stays") });
  await write();
  rmSync(join(folder, RECORD));
  mkdirSync(join(folder, RECORD));
  const before = [readFiles(out), readFiles(folder)];
  cda.unpublish("page", "p0");
  await expect(write()).rejects.toThrow("must be a file");
  expect([readFiles(out), readFiles(folder)]).toEqual(before);
});

test("no URL, link or line of the record leads out of the folder", async () => {
  const unfit = ["/..%2Fout", "/a%5C..%5C..%5Cout", "/.git/hooks", "/nul%00", `/${"é".repeat(200)}`];
  const stack = at("/café au lait", "/../up", "/linked/page", "/link", ...unfit);
  const { parent, folder, write, warnings } = await start({ stack });
  const outside = join(parent, "outside");
  mkdirSync(outside);
  symlinkSync(outside, join(folder, "linked"));
  symlinkSync(join(outside, "link.md"), join(folder, "link.md"));
  const files = await write();
  expect([...files.keys()].sort()).toEqual([...INDEXES, "café au lait.md", "up.md"].sort());
  expect(warnings().match(/^Skipped/gm)).toHaveLength(unfit.length + 2);

  writeFileSync(join(outside, "up.md"), files.get("up.md"));
  const [line] = /^.* (?=up\.md)/m.exec(files.get(RECORD));
  appendFileSync(join(folder, RECORD), `${line}../outside/up.md\n${line}linked/up.md\n`);
  await write();
  expect([readdirSync(parent).sort(), readdirSync(outside)]).toEqual([["outside", "public"], ["up.md"]]);
});

test("the command writes the files, and refuses a config without site before it fetches", async () => {
  const { cda } = await setUp({ stack: at("/about") });
  const folder = newFolder();
  const run = (policy, markdown = folder) =>
    runCli(cda, ["snapshot", "--out", join(folder, "agent"), "--markdown", markdown], {
      files: { [CONFIG_FILE]: configModule(cda, `contentTypes: "pages", ${policy}`) },
    });
  expect(await run("")).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("needs site") });
  expect((await run("", site.url)).stderr).toContain("public folder");
  expect(cda.requests).toEqual([]);
  expect((await run(`site: ${JSON.stringify(site)}`)).stdout).toContain(
    `Wrote 4 markdown files to ${folder}.`,
  );
  expect(readFiles(folder).get("about.md")).toContain("# P0");
}, 120_000);
