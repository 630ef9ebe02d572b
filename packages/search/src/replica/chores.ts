import type { CdaClient } from "@contentstack-webmcp/cda-queries/internal";
import type { Chore, Copy, Job } from "./copy.ts";
import { syncCopy } from "./sync.ts";

/** A site that uses neither option loads none of their code. */
export async function createChores(client: CdaClient, inTab = false): Promise<Chore[]> {
  const { config } = client;
  const chores: Chore[] = [];
  if (config.externalFields) chores.push((await import("./renew-values.ts")).createRenewal(client));
  if (config.fileText && !inTab)
    chores.push(new (await import("./read-files.ts")).FileReading(config.fileText));
  return chores;
}

/** Does all that is due, for a command that must leave nothing undone. */
export async function finishChores(job: Job, built: Copy): Promise<Copy> {
  let copy = built;
  const start = Date.now();
  for (const chore of job.chores ?? []) {
    while (await chore.work(job, copy, start))
      copy = await syncCopy({ ...job, onProgress: undefined }, copy.store, copy);
  }
  return copy;
}
