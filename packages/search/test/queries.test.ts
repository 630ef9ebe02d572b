import { createMemoryIndex } from "@contentstack-webmcp/search";
import { createSite } from "@contentstack-webmcp/tools";
import { createSnapshotSite } from "@contentstack-webmcp/tools/internal";
import { describe } from "vitest";
import { testQueries } from "./queries.ts";
import { serveFolder, writeSnapshot } from "./snapshot.ts";

describe("in memory", () => testQueries((config) => createSite(config)));

// An index that nobody has built leaves search on the live path.
describe("live", () => testQueries((config) => createSite({ ...config, searchIndex: createMemoryIndex() })));

describe("in a snapshot", () =>
  testQueries(async (config) => {
    const { folder } = await writeSnapshot(config);
    return createSnapshotSite({ snapshot: (await serveFolder(folder)).url });
  }));
