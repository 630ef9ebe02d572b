import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createCdaClient } from "@contentstack-webmcp/cda-queries";
import { updateSnapshot } from "@contentstack-webmcp/search";
import { onTestFinished } from "vitest";
import { listen, skipAhead } from "../../../test-support/index.ts";

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "webmcp-snapshot-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Writes a snapshot, and moves the clock instead of waiting. */
export async function writeSnapshot(config, folder = newFolder(), options = {}) {
  const wait = async (ms) => skipAhead(ms);
  const { serializers, maxReadChars } = config;
  const report = await updateSnapshot(createCdaClient(config), folder, {
    serializers,
    maxReadChars,
    wait,
    public: true,
    ...options,
  });
  return { folder, ...report };
}

/** The text of each file, by its path in the folder. */
export const readFiles = (folder) =>
  new Map(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [file.slice(folder.length + 1), readFileSync(file, "utf8")]),
  );

/** A plain file server. Its `folder` can be changed, as by a deployment, and so can its answer for a missing file. */
export async function serveFolder(folder) {
  const host = { folder, paths: [], missing: () => new Response("Not found", { status: 404 }), url: "" };
  const origin = await listen(async ({ url }) => {
    const path = new URL(url).pathname.replace("/agent/", "");
    host.paths.push(path);
    return readFile(join(host.folder, path)).then((bytes) => new Response(bytes), host.missing);
  });
  host.url = `${origin}/agent`;
  return host;
}

/** What an agent and a route get from a call, errors too. */
export const answerOf = (site, route, input, visitor = {}) =>
  site.call(route, input, visitor).then(
    ({ text, data }) => ({ text, data: JSON.parse(JSON.stringify(data)) }),
    ({ code, message }) => ({ text: message, error: code }),
  );
