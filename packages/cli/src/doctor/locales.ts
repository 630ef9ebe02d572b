import { type CdaClient, createCdaClient, listLocales } from "@contentstack-webmcp/cda-queries";
import { sampleLocales } from "@contentstack-webmcp/cda-queries/internal";

const MAX_ENTRIES = 1000;

/** The locales of the newest entries, the master locale first. */
export async function findLocales(client: CdaClient): Promise<{ locales: string[]; complete: boolean }> {
  const { locales, complete } = await sampleLocales(client, MAX_ENTRIES);
  const master = await listLocales({
    ...createCdaClient({ ...client.config, locales: undefined }),
    warn: client.warn,
  });
  return { locales: [...new Set([...master, ...locales])], complete };
}
