import { toPathKey, toUrlKey } from "@contentstack-webmcp/cda-queries/internal";
import { append } from "../maps.ts";
import type { Probe, Probes } from "./ask.ts";

// A site guards whole folders of URLs, so a few samples stand for each.

const SAMPLES = 2;
/** Pages at the top have little in common, so more are asked. */
const SAMPLES_AT_TOP = 15;
/** A folder that is named like a closed one may open a few pages to invite visitors in, so more are asked there too. */
const SAMPLES_IF_SUSPECT = 6;
const SUSPECT =
  /member|subscriber|premium|private|internal|intranet|staff|partner|portal|account|restricted|secure/;
/** Of the top level, and below each of those. A further one goes by the folder above it, if there is one. */
const MAX_SECTIONS = 400;
const MAX_SUBFOLDERS = 40;

const keyOf = (path: string): string => toUrlKey(path).replace(/#.*/, "");

/** With a slash at its end. Folders of numbers, as for a year or a month, count as the one that holds them. */
export const folderOf = (path: string): string =>
  toPathKey(path.replace(/[?#].*/, ""))
    .replace(/[^/]*$/, "")
    .replace(/(?<=\/)(\d+\/)+$/, "");

const isTop = (folder: string): boolean => /^\/([a-z]{2}([-_]\w{2,4})?\/)?$/.test(folder);

/** The top-level folder that holds this one. */
const sectionOf = (folder: string): string =>
  isTop(folderOf(folder)) ? folder : sectionOf(folderOf(folder));

const isSuspect = (folder: string): boolean => SUSPECT.test(folder.slice(folderOf(folder).length));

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
    const full = new Set<string>();
    for (const { path, title } of pages) {
      const folder = folderOf(path);
      if (full.has(folder) || this.#byKey.has(keyOf(path))) continue;
      if (!this.#needsSample(folder)) {
        full.add(folder);
        continue;
      }
      chosen[path] = { sample: title };
      this.#add(path, chosen[path]);
    }
    for (const [decoded, probe] of this.names.flatMap((folder) => this.#neighboursToAsk(folder))) {
      const path = encodeURI(decoded);
      if (!this.#byKey.has(keyOf(path))) chosen[path] = probe;
    }
    return chosen;
  }

  /** Whether later probes close anything that these had left open. */
  isClosedFurtherIn(later: Folders): boolean {
    return this.changesIn(later).some(
      (path) => (path.endsWith("/") && later.isFolderClosed(path)) || later.isClosed(path),
    );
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
    // If every sample leads elsewhere, try a made-up path: a guard turns that away too.
    const hasOnlyMoved = this.#samples.get(folder)?.every(({ verdict }) => verdict === "moved");
    return hasOnlyMoved ? [[`${folder}no-such-page`, { isMadeUp: true }]] : [];
  }

  #needsSample(folder: string): boolean {
    const samples = this.#samples.get(folder) ?? [];
    if (samples.length === 0) return this.#hasRoomFor(folder);
    const least = isTop(folder) ? SAMPLES_AT_TOP : isSuspect(folder) ? SAMPLES_IF_SUSPECT : SAMPLES;
    if (samples.length < least) return true;
    if (samples.length >= 2 * SAMPLES || samples.some(({ dueAt }) => dueAt === undefined)) return false;
    // Further samples decide if these disagree, or may only be retired pages that lead to one list.
    const { closed, open } = this.#count(folder);
    return (
      (closed + open > 0 && Math.max(closed, open) < SAMPLES) || (closed > 0 && this.#targets.has(folder))
    );
  }

  #hasRoomFor(folder: string): boolean {
    if (isTop(folder)) return true;
    const section = sectionOf(folder);
    const isSection = section === folder;
    const peers = this.names.filter((name) =>
      isSection ? sectionOf(name) === name : sectionOf(name) === section,
    );
    const most = isSection ? MAX_SECTIONS : MAX_SUBFOLDERS;
    return peers.length < (isSuspect(folder) ? 2 * most : most);
  }
}
