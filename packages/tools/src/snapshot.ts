import { type UrlMapping, untilAborted, WebMcpError } from "@contentstack-webmcp/cda-queries/internal";
import {
  createLoader,
  type FetchFile,
  fetchBelow,
  readManifest,
  readResponses,
  SnapshotError,
  StaticSource,
} from "@contentstack-webmcp/search/internal";
import { callTool, DEFAULT_READ_CHARS, routesOf } from "./call-tool.ts";
import type { ToolContext } from "./define.ts";
import { selectTools, type ToolChoices } from "./manifest.ts";
import type { Site } from "./site.ts";

/** A tab may stay open for days, and should not go on showing what a later build took out. */
const MAX_MANIFEST_AGE_MS = 60_000;

const IS_SEALED =
  "The site's snapshot is encrypted for servers. Read the page itself; the site's developer should write it with --public.";

export interface SnapshotConfig {
  /** The URL of the folder that `contentstack-webmcp snapshot` wrote, or a function that fetches its files. */
  snapshot: string | URL | FetchFile;
  tools?: ToolChoices;
  /** Default: what the site's own gave for each page when the snapshot was made. */
  urls?: UrlMapping;
  /** Default: that of the config that the snapshot was made with. */
  maxReadChars?: number;
}

/** One snapshot, and when its manifest was last asked for. */
interface OpenSnapshot extends Omit<ToolContext, "visitor"> {
  checkedAt: number;
}

const isSnapshotFailure = (error: unknown): boolean => WebMcpError.from(error).cause instanceof SnapshotError;

/**
 * Binds the catalogue to a snapshot's files. It needs no credentials, and answers as of the build.
 *
 * @example
 * const { text } = await createSnapshotSite({ snapshot: "/agent" }).call("/search", { query: "returns" });
 */
export function createSnapshotSite(config: SnapshotConfig): Pick<Site, "call"> {
  const { snapshot, urls } = config;
  const read = readResponses(typeof snapshot === "function" ? snapshot : fetchBelow(String(snapshot).trim()));
  const load = createLoader(read, { sharesDownloads: true });
  const routes = routesOf(selectTools(config.tools));
  let opened: OpenSnapshot | undefined;

  async function reopen(): Promise<OpenSnapshot> {
    const manifest = await readManifest(read);
    if ("sealed" in manifest) throw new WebMcpError("invalid_config", IS_SEALED);
    const maxReadChars = config.maxReadChars ?? manifest.config.maxReadChars ?? DEFAULT_READ_CHARS;
    const source = new StaticSource(manifest, load, { urls, maxReadChars });
    opened = { source, maxReadChars, checkedAt: Date.now() };
    return opened;
  }

  async function open(): Promise<OpenSnapshot> {
    const last = opened;
    if (!last) return reopen();
    if (Math.abs(Date.now() - last.checkedAt) < MAX_MANIFEST_AGE_MS) return last;
    last.checkedAt = Date.now();
    // Offline, or after an upgrade that this code cannot read, the files at hand may still do.
    return reopen().catch(() => last);
  }

  const call: Site["call"] = async (route, input, visitor = {}) => {
    const callOn = (context: OpenSnapshot): ReturnType<typeof call> =>
      callTool(routes, route, input, { ...context, visitor: { ...visitor, variants: undefined } });
    try {
      return await callOn(await open());
    } catch (error) {
      if (!isSnapshotFailure(error)) throw error;
      // A deployment has replaced the files.
      return await callOn(await reopen());
    }
  };

  return {
    async call(route, input, visitor) {
      try {
        // The downloads go on, since other calls may share them.
        return await untilAborted(call(route, input, visitor), visitor?.signal);
      } catch (thrown) {
        const error = WebMcpError.from(thrown);
        if (!isSnapshotFailure(error)) throw error;
        const message =
          "The site's snapshot could not be read. Reload the page and try again, or read the page itself.";
        throw new WebMcpError("internal", message, { cause: error.cause });
      }
    },
  };
}
