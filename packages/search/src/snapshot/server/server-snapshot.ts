import type { CdaClient } from "@contentstack-webmcp/cda-queries/internal";
import { type Copy, type Job, OutdatedError } from "../../replica/copy.ts";
import { unpackTraces } from "../../replica/rule-traces.ts";
import { syncCopy } from "../../replica/sync.ts";
import { type Manifest, type ServerIndex, SnapshotError } from "../format.ts";
import { createLoader, type ReadFile, readManifest } from "../read/files.ts";
import { createSeal } from "../seal.ts";
import { LayeredStore } from "./layered-store.ts";
import { labelOfLocation, readerOf, type SnapshotLocation } from "./location.ts";

/** One build of a snapshot. */
interface Build {
  manifest: Manifest;
  store: LayeredStore;
  /** Set once one of its files could not be read. */
  failure?: SnapshotError;
}

/** Reads a snapshot's manifest and state, or throws a `SnapshotError`. */
export async function openSnapshot(read: ReadFile, deliveryToken?: string): Promise<Build> {
  let build: Build | undefined;
  function onFailure(error: SnapshotError): void {
    if (build) build.failure ??= error;
  }
  const [found, seal] = await Promise.all([readManifest(read), createSeal(deliveryToken)]);
  const isSealed = "sealed" in found;
  const manifest: Manifest = isSealed ? JSON.parse(await seal.open(found.sealed)) : found;
  const loadSealed = createLoader(read, { onFailure, decode: seal.open });
  const load = isSealed ? loadSealed : createLoader(read, { onFailure });
  const index = await loadSealed<ServerIndex>(manifest.server);
  const ruleTraces = index.packedRuleTraces
    ? await unpackTraces(index.packedRuleTraces)
    : index.state.ruleTraces;
  const state = { ...index.state, ruleTraces, syncToken: String(manifest.syncToken), revision: 0 };
  build = { manifest, store: new LayeredStore({ index, load, loadSealed }, state) };
  return build;
}

/** The snapshot that a server's replica starts from. Once it cannot be used, it is given up for good. */
export class ServerSnapshot {
  isUsable = true;
  #build?: Build;

  constructor(
    readonly client: CdaClient,
    readonly location: SnapshotLocation,
  ) {}

  /** Gives the snapshot's pages, brought up to date, or `undefined` if it is given up. */
  async sync(job: Job, known?: Copy): Promise<Copy | undefined> {
    try {
      return await this.#sync(job, known);
    } catch (error) {
      if (!(error instanceof SnapshotError)) throw error;
      this.isUsable = false;
      this.#build = undefined;
      this.client.warn(
        `${labelOfLocation(this.location)} is not used, since ${error.message}. Tools start from the CDA instead. Run "contentstack-webmcp snapshot" with this config.`,
      );
      return undefined;
    }
  }

  async #sync(job: Job, known?: Copy): Promise<Copy> {
    const build = await this.#open();
    const { store } = build;
    // Loads the default locale's index during the sync. A failure is noted in the build.
    store.countTypes(store.state.locales[0] ?? "").catch(() => {});
    try {
      return await syncCopy(job, store, known?.store === store ? known : undefined);
    } catch (error) {
      if (build.failure) return this.#sync(job);
      throw error instanceof OutdatedError ? new SnapshotError(error.message) : error;
    }
  }

  /** A later deployment removes the files of the build that is open, and has one of its own. */
  async #open(): Promise<Build> {
    const last = this.#build;
    if (last && !last.failure) return last;
    const next = await openSnapshot(readerOf(this.location), this.client.config.stack.deliveryToken);
    if (next.manifest.server === last?.manifest.server) throw last.failure;
    this.#build = next;
    return next;
  }
}
