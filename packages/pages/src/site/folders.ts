import { toPathKey, toUrlKey } from "@contentstack-webmcp/cda-queries/internal";
import { append } from "../maps.ts";
import type { Probe, Probes } from "./ask.ts";

// A site guards whole folders of URLs, so a few samples stand for each.

const SAMPLES = 2;
/** Pages at the top have little in common, so more are asked. */
const SAMPLES_AT_TOP = 15;
/** Past these, a new folder goes by the one above it. Some sites have a folder for each product. */
const MAX_SUBFOLDERS = 40;
const MAX_FOLDERS = 400;

const keyOf = (path: string): string => toUrlKey(path).replace(/#.*/, "");

/** With a slash at its end. Folders of numbers, as for a year or a month, count as the one that holds them. */
export const folderOf = (path: string): string =>
  toPathKey(path.replace(/[?#].*/, ""))
    .replace(/[^/]*$/, "")
    .replace(/(?<=\/)(\d+\/)+$/, "");

const isTop = (folder: string): boolean => /^\/([a-z]{2}([-_]\w{2,4})?\/)?$/.test(folder);

/** What some probes say of the site's folders and pages. */
export class Folders {
  readonly #byKey = new Map<string, Probe>();
  readonly #samples = new Map<string, Probe[]>();
  /** By folder, where its moved pages lead. */
  readonly #targets = new Map<string, string[]>();

  constructor(readonly probes: Probes = {}) {
    for (const [path, probe] of Object.entries(probes)) this.#add(path, probe);
  }

  /** The folders that have samples. */
  get names(): string[] {
    return [...this.#samples.keys()];
  }

  /** The closed folders, then the closed pages in other folders. */
  get closed(): string[] {
    const isAlone = (path: string): boolean =>
      !this.isFolderClosed(folderOf(path)) && this.isClosed(path) === true;
    const pages = Object.keys(this.probes).filter(
      (path) => this.probes[path]?.sample !== undefined && isAlone(path),
    );
    return [...this.names.filter((name) => this.isFolderClosed(name)).sort(), ...pages.sort()];
  }

  /** Whether a page is closed. `undefined`: nothing tells. */
  isClosed(path: string): boolean | undefined {
    const own = this.#byKey.get(keyOf(path));
    const verdict = own && this.#vote(own, folderOf(path));
    return verdict ?? this.isFolderClosed(folderOf(path));
  }

  /** By most of its samples, or without evidence by the folder above it. */
  isFolderClosed(folder: string): boolean | undefined {
    const { closed, open } = this.#count(folder);
    if (closed + open > 0) return closed > open;
    const parent = folderOf(folder);
    return isTop(parent) ? undefined : this.isFolderClosed(parent);
  }

  /** The further probes that it takes to judge these pages. */
  choose(pages: { path: string; title: string }[]): Probes {
    const chosen: Probes = {};
    for (const { path, title } of pages) {
      if (this.#byKey.has(keyOf(path)) || !this.#needsSample(folderOf(path))) continue;
      chosen[path] = { sample: title };
      this.#add(path, chosen[path]);
    }
    for (const [path, probe] of this.names.flatMap((folder) => this.#neighboursToAsk(folder))) {
      if (!this.#byKey.has(keyOf(path))) chosen[encodeURI(path)] = probe;
    }
    return chosen;
  }

  /** The samples of the folders that some earlier probes know nothing of. */
  samplesBeyond(earlier?: Probes): Probes {
    const known = new Set(new Folders(earlier).names);
    const isNew = ([path, { sample }]: [string, Probe]): boolean =>
      sample !== undefined && !known.has(folderOf(path));
    return Object.fromEntries(Object.entries(this.probes).filter(isNew));
  }

  /** The folders and pages that these probes had judged, and that later ones judge otherwise. */
  changesIn(later: Folders): string[] {
    const folders = this.names.filter((name) => !this.isFolderClosed(name) !== !later.isFolderClosed(name));
    const pages = Object.keys(later.probes).filter(
      (path) => this.#samples.has(folderOf(path)) && !this.isClosed(path) !== !later.isClosed(path),
    );
    return [...folders, ...pages];
  }

  #add(path: string, probe: Probe): void {
    this.#byKey.set(keyOf(path), probe);
    const folder = folderOf(path);
    if (probe.sample !== undefined) append(this.#samples, folder, probe);
    if (probe.verdict === "moved" && probe.target) append(this.#targets, folder, probe.target);
  }

  /** One page that leads elsewhere has moved. Two that lead to the same place are kept from the visitor. */
  #vote({ verdict, target }: Probe, folder: string): boolean | undefined {
    const alike = this.#targets.get(folder)?.filter((other) => other === target) ?? [];
    if (verdict === "moved") return alike.length > 1 || undefined;
    return verdict === "closed" || (verdict === "open" ? false : undefined);
  }

  #count(folder: string): { closed: number; open: number } {
    const samples = this.#samples.get(folder) ?? [];
    const votes = samples.map((probe) => this.#vote(probe, folder));
    return { closed: votes.filter(Boolean).length, open: votes.filter((vote) => vote === false).length };
  }

  #neighboursToAsk(folder: string): [path: string, probe: Probe][] {
    if (isTop(folder)) return [];
    // The page at a closed folder's own path may be closed with it, or invite visitors in.
    if (this.isFolderClosed(folder)) return [[folder.slice(0, -1), {}]];
    // A guard turns away any path, and so gives itself away where only one page is known.
    const hasOnlyMoved = this.#samples.get(folder)?.every(({ verdict }) => verdict === "moved");
    return hasOnlyMoved ? [[`${folder}no-such-page`, { isMadeUp: true }]] : [];
  }

  #needsSample(folder: string): boolean {
    const taken = this.#samples.get(folder)?.length ?? 0;
    if (isTop(folder)) return taken < SAMPLES_AT_TOP;
    if (taken === 0) return this.#hasRoomFor(folder);
    // Unless the samples agree, a further one decides.
    const { closed, open } = this.#count(folder);
    const isInDoubt = closed + open > 0 && Math.max(closed, open) < SAMPLES;
    return taken < SAMPLES || (isInDoubt && taken < 2 * SAMPLES && this.#isAnswered(folder));
  }

  #isAnswered(folder: string): boolean {
    return this.#samples.get(folder)?.every(({ dueAt }) => dueAt !== undefined) ?? false;
  }

  #hasRoomFor(folder: string): boolean {
    const parent = folderOf(folder);
    if (this.#samples.size >= MAX_FOLDERS) return false;
    return isTop(parent) || this.names.filter((name) => folderOf(name) === parent).length < MAX_SUBFOLDERS;
  }
}
