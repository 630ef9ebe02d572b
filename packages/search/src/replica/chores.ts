import type { CdaClient } from "@contentstack-webmcp/cda-queries/internal";
import { type SharedTask, startTask, withDeadline } from "@contentstack-webmcp/cda-queries/internal";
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

/** `sync` stores a part's results and gives the copy to go on with, if there still is one. */
type Sync = (copy: Copy) => Promise<Copy | undefined>;

async function doChores(job: Job, first: Copy, sync: Sync): Promise<Copy | undefined> {
  const start = Date.now();
  let copy: Copy | undefined = first;
  for (const chore of job.chores ?? []) {
    while (copy && (await chore.work(job, copy, start))) copy = await sync(copy);
  }
  return copy;
}

/** Does all that is due, for a command that must leave nothing undone. */
export async function finishChores(job: Job, built: Copy): Promise<Copy> {
  const sync: Sync = (copy) => syncCopy({ ...job, onProgress: undefined }, copy.store, copy);
  return (await doChores(job, built, sync)) ?? built;
}

/** Does a replica's chores behind its calls, one run at a time. */
export class ChoreRunner {
  #task?: SharedTask<boolean>;

  constructor(
    readonly client: CdaClient,
    readonly chores: Chore[],
    readonly sync: Sync,
  ) {}

  get caveat(): string | undefined {
    return this.chores.find(({ caveat }) => caveat)?.caveat;
  }

  /** Gives the run that it starts, unless one is under way. */
  start(copy: Copy): Promise<unknown> | undefined {
    if (this.chores.length === 0 || (this.#task && !this.#task.isLost)) return undefined;
    this.#task = startTask(() => this.#run(copy));
    return this.#task.wait().finally(() => {
      this.#task = undefined;
    });
  }

  /** Gives whether the run that is under way has ended well within this time. */
  wait(maxMs: number, signal?: AbortSignal): Promise<boolean> {
    const wait = async (deadline: AbortSignal): Promise<boolean> =>
      (await this.#task?.wait(deadline)) ?? true;
    return withDeadline(maxMs, signal, wait).catch(() => false);
  }

  async #run(copy: Copy): Promise<boolean> {
    const { client, chores } = this;
    try {
      await doChores({ client, chores }, copy, this.sync);
      return true;
    } catch (error) {
      client.warn(`External values or files are not up to date: ${error}`);
      return false;
    }
  }
}
