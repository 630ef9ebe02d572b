import type { Page } from "@contentstack-webmcp/pages";
import { FILES_PATH, type OfferedFile } from "@contentstack-webmcp/pages/internal";
import { readOfferedFile } from "@contentstack-webmcp/search/internal";
import type { ContentstackConfig } from "@contentstack-webmcp/tools";
import pMap from "p-map";
import type { Report } from "./report.ts";

const MAX_FILES_TRIED = 200;

/** Reads the files that the surveyed pages offer, and gives those that stay links. */
export async function findUnreadFiles(
  { fileText }: ContentstackConfig,
  pages: Page[],
): Promise<Report["unreadFiles"]> {
  if (!fileText) return undefined;
  const offered = pages.flatMap(({ unlisted, values }) => (unlisted ? [] : (values[FILES_PATH] ?? [])));
  const names = [...new Set(offered.map(String))].slice(0, MAX_FILES_TRIED);
  const outcomes = await pMap(
    names,
    async (name) => {
      const outcome = await readOfferedFile(fileText, name);
      const { title, url }: OfferedFile = JSON.parse(name);
      return "problem" in outcome ? [{ title, url, reason: outcome.problem }] : [];
    },
    { concurrency: 2 },
  );
  return outcomes.flat();
}
