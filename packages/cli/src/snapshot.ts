import { unescape as decode } from "node:querystring";
import { setTimeout } from "node:timers/promises";
import { type CdaClient, createCdaClient, WebMcpError } from "@contentstack-webmcp/cda-queries";
import {
  createLoader,
  type FolderUpdate,
  type Manifest,
  type ReadFile,
  readManifest,
  StaticSource,
  stageSnapshot,
  updateFolders,
} from "@contentstack-webmcp/search/internal";
import type { ContentstackConfig } from "@contentstack-webmcp/tools";
import { markdownFiles } from "@contentstack-webmcp/tools/markdown";
import { isFileName, replaceOwnedFiles } from "./owned-files.ts";
import { withProgress } from "./progress.ts";

export interface SnapshotFlags {
  out: string;
  public?: boolean;
  markdown?: string;
}

const warn = (path: string, reason: string): void => console.error(`Skipped ${path}: ${reason}`);

function wait(ms: number): Promise<void> {
  console.error(`\nWaiting ${Math.ceil(ms / 1000)} s for the latest changes to reach Contentstack's CDN.`);
  return setTimeout(ms);
}

function checkFlags({ site }: ContentstackConfig, { out, markdown }: SnapshotFlags): void {
  const isFolder = (typed: string): boolean => typed.trim() !== "" && !/^https?:/i.test(typed);
  if (!isFolder(out)) throw new WebMcpError("invalid_input", "--out takes a folder, such as public/agent.");
  if (markdown === undefined) return;
  if (!isFolder(markdown))
    throw new WebMcpError("invalid_input", "--markdown takes the site's public folder, such as public.");
  if (!site) throw new WebMcpError("invalid_config", "--markdown needs site: { name, url } in the config.");
}

/** The text of each markdown file of a public snapshot, by the path at which a static host looks for its URL. */
async function renderMarkdown(client: CdaClient, read: ReadFile): Promise<Map<string, string>> {
  const manifest = (await readManifest(read)) as Manifest;
  const source = new StaticSource(manifest, createLoader(read), { urls: client.config.urls });
  const files = new Map<string, string>();
  for await (const { path, text } of markdownFiles({ source, client }, warn)) {
    const names = path.slice(1).split("/").map(decode);
    if (names.every(isFileName)) files.set(names.join("/"), text);
    else warn(path, "Its URL cannot be a file's name.");
  }
  return files;
}

/** Writes the snapshot and any markdown, both or neither, and says what it did. */
export async function snapshot(config: ContentstackConfig, flags: SnapshotFlags): Promise<string> {
  checkFlags(config, flags);
  const { out, markdown } = flags;
  const { serializers, maxReadChars } = config;
  const isPublic = flags.public || markdown !== undefined;
  const client = createCdaClient(config);
  const folders = markdown ? [out, markdown] : [out];

  async function write([data, pages]: FolderUpdate[]): Promise<string> {
    const update = data as FolderUpdate;
    const report = await withProgress("Reading", (onProgress) =>
      stageSnapshot(client, update, { serializers, maxReadChars, public: isPublic, onProgress, wait }),
    );
    const kind = isPublic
      ? `a public snapshot, which anyone can read, to ${out}`
      : `an encrypted snapshot, for your server, to ${out}. A page in snapshot mode needs --public`;
    const summary = `Wrote ${kind}. It holds ${report.pages} pages of ${config.stack.environment}, over all locales, in ${report.files} files.`;
    if (!pages) return summary;
    const { written, removed } = await replaceOwnedFiles(
      pages,
      await renderMarkdown(client, update.read),
      warn,
    );
    return `${summary}\nWrote ${written} markdown files to ${markdown}${removed > 0 ? `, and removed ${removed}` : ""}.`;
  }

  try {
    return await updateFolders(folders, write);
  } catch (cause) {
    if (cause instanceof WebMcpError) throw cause;
    throw new WebMcpError("internal", `The snapshot could not be written to ${folders.join(" and ")}.`, {
      cause,
    });
  }
}
