import type { Assumption } from "@contentstack-webmcp/cda-queries/internal";
import type { Setting } from "../stack-variables.ts";
import type { Patch } from "./patch.ts";

export interface EntryPointer {
  contentType: string;
  uid: string;
  title: string;
  url?: string;
}

export interface TypeCount {
  uid: string;
  /** Shown inside other entries only. */
  embedded: boolean;
  /** Visible entries. */
  entries: number;
  /** Set where the survey stopped before it could count them all. */
  atLeast?: true;
  /** Of the entries read, those that the policy hides, and the visible ones that it does not list. */
  hidden: number;
  unlisted: number;
  /** The listed ones that `llms.txt` and `sitemap.md` leave out. */
  noindex: number;
}

export interface Survey {
  /** How many entries were read, and whether that was all of them. */
  read: number;
  complete: boolean;
  types: TypeCount[];
  duplicateUrls: { url: string; entries: EntryPointer[] }[];
  /** By the length of their markdown. */
  largestEntries: (EntryPointer & { characters: number })[];
}

export interface DroppedReference {
  /** As `excludeFields` would spell it. */
  field: string;
  to: string[];
}

/** Something that the default rules keep from agents. */
export interface DefaultRuling {
  /** A type, or a field as `fields` would spell it. */
  subject: string;
  ruling: string;
  /** The URLs or titles of the entries that it applies to. */
  entries?: string[];
  /** The line of config that overrules it. */
  overrule: string;
}

/** What the schema alone says that the config should have. */
export interface Suggestion {
  subject: string;
  reason: string;
  patch: Patch;
}

/** One way in which the real site differs from what agents read. */
export interface Finding {
  kind: "gated" | "url" | "number" | "stale" | "missing" | "extra" | "list" | "route";
  /** The page on which it was seen. */
  url: string;
  /** The field that holds the text or number, as `fields` would spell it. */
  field?: string;
  message: string;
  /** Left out where no config can mend it. */
  patch?: Patch;
}

/** A change that only the site's owner can decide on. The config to paste leaves it out. */
export interface Question {
  subject: string;
  question: string;
  /** What to change if the answer is yes. */
  patch: Patch;
}

export interface SiteReport {
  url: string;
  /** The paths of the pages whose text was compared. */
  compared: string[];
  /** The paths of those whose HTML holds no text. */
  renderedInBrowser: string[];
  findings: Finding[];
}

/** What `doctor --json` prints. After a fault, it holds what was learnt until then. */
export interface Report {
  ok: boolean;
  faults: string[];
  warnings: string[];
  configFile?: string;
  /** The API key and the token have no `value`. */
  settings: { setting: Setting; value?: string; from: string }[];
  /** The locales that have published entries, the master locale first. */
  locales?: string[];
  survey?: Survey;
  /** With `fileText`: the offered files that stay links. */
  unreadFiles?: { title: string; url: string; reason: string }[];
  /** The folders and single pages that the site closes to an anonymous visitor. */
  closedFolders?: string[];
  droppedReferences?: DroppedReference[];
  defaults?: DefaultRuling[];
  assumptions?: Assumption[];
  suggestions?: Suggestion[];
  site?: SiteReport;
  questions?: Question[];
  /** A whole module, or the options to set in the module that there is. */
  suggestedConfig?: string;
}
