import { entryKey, scanEntries, toAddress } from "@contentstack-webmcp/cda-queries/internal";
import { Folders, type Probe, type Probes } from "@contentstack-webmcp/pages/internal";
import { type Copy, type Job, scopeOf } from "./copy.ts";

// Sync knows nothing of the site, so a folder that opens or closes is followed here.

/** Whether the site answers otherwise than it did, whenever it was asked. */
export function hasSiteChanged(before: Probes = {}, now: Probes = {}): boolean {
  const gist = ({ verdict, text }: Probe): string => JSON.stringify([verdict, text]);
  return Object.entries(now).some(([path, probe]) => !before[path] || gist(before[path]) !== gist(probe));
}

/** Narrows a scan to the entries that may be at these paths. A site that maps its URLs may store them any way. */
function toQuery({ client }: Job, paths: string[]): object | undefined {
  const names = paths.map((path) => /([^/]*)\/?$/.exec(toAddress(client, path).plainPath)?.[1] ?? "");
  const isNarrow = !client.config.urls && names.length <= 20 && names.every((name) => /^[\w-]+$/.test(name));
  return isNarrow ? { url: { $regex: names.join("|"), $options: "i" } } : undefined;
}

/** The keys of the entries that the site has opened or closed since `before`. */
export async function findReopenedOrClosed(job: Job, copy: Copy, before?: Probes): Promise<string[]> {
  const { watch } = job.client;
  if (!watch?.guards) return [];
  const earlier = new Folders(before);
  // A store that was built without asking may hold any closed page.
  const changes = before ? earlier.changesIn(watch.folders) : ["/"];
  if (changes.length === 0) return [];

  const keys: string[] = [];
  const { policy, state } = copy;
  const pageTypes = policy.types.filter(({ uid }) => !policy.inline.includes(uid));
  const scans = state.locales.flatMap((locale) =>
    pageTypes.map(async ({ uid }) => {
      const { client, ...scope } = scopeOf(job, copy, locale);
      const unguarded = { ...scope, policy, client: { ...client, keepOpen: undefined } };
      for await (const { entries, position } of scanEntries(unguarded, {
        contentType: uid,
        fields: [],
        query: toQuery(job, changes),
      })) {
        // Calls ask the CDA instead of waiting for a long scan.
        job.onProgress?.({ done: position.read, total: position.count ?? 0 });
        await client.keepOpen?.(entries);
        keys.push(
          ...entries
            .filter((entry) => watch.isClosed(entry, earlier) !== watch.isClosed(entry))
            .map(entryKey),
        );
      }
    }),
  );
  await Promise.all(scans);
  return keys;
}
