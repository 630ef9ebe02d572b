import { join } from "node:path";
import { expect } from "@playwright/test";
import { root } from "../scripts/processes.ts";
import { documented } from "./manual.ts";
import { test } from "./project.ts";

const FRAMEWORKS = ["react", "react-dom", "next"];
const ANSWER = /\/journal\/brittany-coast-path.*^# .*Brittany/ms;

for (const source of ["tarballs", "git"] as const) {
  test(`server from ${source} searches and reads, with no framework`, async ({ project }) => {
    project.create("node");
    await project.install(source, "server");
    expect(await project.run("node server.mjs")).toMatch(ANSWER);
    expect(await project.run("node server.cjs")).toMatch(ANSWER);
    expect(project.installed()).toContain("@contentstack/delivery-sdk");
    for (const name of FRAMEWORKS) expect(project.installed()).not.toContain(name);
  });

  test(`serializers from ${source} needs no SDK or framework`, async ({ project }) => {
    project.create("node");
    await project.install(source, "serializers");
    expect(await project.run("node serializers.cjs")).toBe("**Hello**\n**Hello**");
    expect(project.installed()).toContain("htmlparser2");
    for (const name of [...FRAMEWORKS, "@contentstack/delivery-sdk"]) {
      expect(project.installed()).not.toContain(name);
    }
  });

  test(`core and the CLI from ${source} give the same answer`, async ({ project }) => {
    project.create("node");
    await project.install(source, "core");
    const listRuntimePackages = async (): Promise<string[]> =>
      Object.keys(JSON.parse(await project.run("npm pkg get dependencies")));
    const runtimePackages = await listRuntimePackages();
    await project.install(source, "cli");
    expect(await listRuntimePackages()).toEqual(expect.arrayContaining(runtimePackages));
    const cli = "node_modules/.bin/contentstack-webmcp";
    expect(await project.run(`${cli} doctor`)).toContain("No faults.");
    const answer = await project.run(`${cli} call search_entries query=Brittany`);
    expect(answer).toContain("/journal/brittany-coast-path");
    expect(await project.run("node core.cjs")).toBe(`${answer}\n${answer}`);
    expect(await project.runFailing(`${cli} index --opensearch http://127.0.0.1:9`)).toContain(
      "npm install @opensearch-project/opensearch",
    );
  });
}

test("pdf reads a file from ESM and CommonJS, and then lets the process end", async ({ project }) => {
  project.create("node");
  await project.install("tarballs", "pdf");
  const file = join(root, "packages/pdf/test/fixtures/chromium.pdf");
  expect(await project.run(`node pdf.cjs "${file}"`)).toBe("Field guide\nField guide");
});

test("pnpm installs the tarballs", async ({ project }) => {
  project.create("node");
  await project.run(documented("pnpm-overrides.yaml"));
  await project.run(documented("pnpm add"));
  expect(await project.run("node server.mjs")).toMatch(ANSWER);
  expect(await project.run("node server.cjs")).toMatch(ANSWER);
});
