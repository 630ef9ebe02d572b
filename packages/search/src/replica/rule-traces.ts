import { type CdaConfig, type Entry, entryKey, fingerprint } from "@contentstack-webmcp/cda-queries/internal";
import { blankPage, mapPaced } from "@contentstack-webmcp/pages/internal";
import { fromBase64, toBase64 } from "../base64.ts";
import type { IndexState, PageStore, Unpublished } from "../stores/types.ts";

// Stored pages must have passed the rules as they decide now. A bundler rewrites a rule's code, and a rule
// may read the clock, so each sync runs the rules again on what they read before.

const RULES = ["exclude", "unlisted"] as const;
/** More than this many are kept out of the state, which every sync reads. */
const MAX_TRACES_IN_STATE = 100;
const RECORD = { contentType: "sys_rules", uid: "traces" };
const HOLDS_DATE = /\d{4}-\d\d-\d\d/;

type Rule = (typeof RULES)[number];
type Values = Record<string, unknown>;

/** What a rule read of an entry, and what it decided. */
interface Trace {
  rule: Rule;
  contentType: string;
  /** A copy of the entry with only what was read. */
  entry: Values;
  /** Also those that had no value. */
  paths: string[];
  holds: boolean;
  /** Set if the rule read a date, since time may then change its verdict. Other entries share their traces. */
  of?: { uid: string; locale: string };
}

/** An entry on which the clock has changed a verdict. */
export interface Expiry extends Unpublished {
  isHidden: boolean;
}

const isGroup = (value: unknown): value is Values =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Gives a view of `values` that copies whatever is read of it. */
function watch(values: Values, copy: Values, prefix: string, paths: Set<string>): Values {
  function read(key: string | symbol): unknown {
    const value = values[key as string];
    if (typeof key === "symbol" || typeof value === "function") return value;
    paths.add(prefix + key);
    copy[key] ??= isGroup(value) ? {} : value;
    return isGroup(value) ? watch(value, copy[key] as Values, `${prefix}${key}.`, paths) : value;
  }
  return new Proxy(values, {
    get: (_, key) => read(key),
    has: (_, key) => read(key) !== undefined,
    ownKeys() {
      paths.add(`${prefix}*`);
      for (const key of Object.keys(values)) read(key);
      return Reflect.ownKeys(values);
    },
    getOwnPropertyDescriptor(_, key) {
      read(key);
      return Reflect.getOwnPropertyDescriptor(values, key);
    },
  });
}

function trace(config: CdaConfig, rule: Rule, entry: Values, contentType: string): Trace {
  const copy: Values = {};
  const paths = new Set<string>();
  let holds = true;
  try {
    holds = Boolean(config[rule]?.(watch(entry, copy, "", paths) as Entry, contentType));
  } catch {
    // As in the policy, a rule that throws holds.
  }
  return { rule, contentType, entry: copy, paths: [...paths].sort(), holds };
}

const idOf = ({ rule, contentType, of }: Trace): string => `${rule} ${contentType} ${of?.uid} ${of?.locale}`;

export async function packTraces(traces: string[]): Promise<string> {
  const packed = new Blob([traces.join("\n")]).stream().pipeThrough(new CompressionStream("gzip"));
  return toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
}

export async function unpackTraces(packed: string): Promise<string[]> {
  const text = new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(text).text()).split("\n");
}

/** What the site's `exclude` and `unlisted` have decided, each distinct decision once. */
export class RuleTraces {
  /** As JSON. One that names its entry is kept by `idOf`, and any other by its own text. */
  #traces = new Map<string, string>();
  #hasChanged = false;

  constructor(readonly config: CdaConfig) {}

  /** Gives `undefined` if the store has lost them. */
  static async load(
    config: CdaConfig,
    store: PageStore,
    state: IndexState,
    locale: string,
  ): Promise<RuleTraces | undefined> {
    const record = state.ruleTracesVersion ? await store.get(locale, entryKey(RECORD)) : undefined;
    if (state.ruleTracesVersion && !record) return undefined;
    const loaded = new RuleTraces(config);
    for (const text of state.ruleTraces.concat(record ? await unpackTraces(record.markdown) : [])) {
      const parsed: Trace = JSON.parse(text);
      loaded.#traces.set(parsed.of ? idOf(parsed) : text, text);
    }
    return loaded;
  }

  all(): string[] {
    return [...this.#traces.values()].sort();
  }

  record(raw: Entry, contentType: string, locale: string): void {
    for (const rule of RULES.filter((name) => this.config[name])) {
      const shared = trace(this.config, rule, raw, contentType);
      const own = { ...shared, of: { uid: raw.uid, locale } };
      const isDated = HOLDS_DATE.test(JSON.stringify(shared.entry));
      const text = JSON.stringify(isDated ? own : shared);
      const id = isDated ? idOf(own) : text;
      const wasDated = !isDated && this.#traces.delete(idOf(own));
      this.#hasChanged ||= wasDated || this.#traces.get(id) !== text;
      this.#traces.set(id, text);
    }
  }

  /**
   * Runs the rules again. Gives the entries to read again, and a copy of these traces without theirs. It
   * gives `undefined` if a verdict has changed that no date explains, since the rules are then other ones.
   */
  async replay(): Promise<{ expiries: Expiry[]; rest: RuleTraces } | undefined> {
    const expiries: Expiry[] = [];
    const rest = new RuleTraces(this.config);
    let areOtherRules = false;
    await mapPaced([...this.#traces], ([id, text]) => {
      const { rule, contentType, entry, of }: Trace = JSON.parse(text);
      const now = trace(this.config, rule, entry, contentType);
      if (JSON.stringify({ ...now, of }) === text) rest.#traces.set(id, text);
      else if (of) expiries.push({ contentType, ...of, isHidden: rule === "exclude" && now.holds });
      else areOtherRules = true;
    });
    rest.#hasChanged = this.#hasChanged || expiries.length > 0;
    return areOtherRules ? undefined : { expiries, rest };
  }

  /** Puts them in the state, or if they are many, in an unlisted page that the state names. */
  async save(store: PageStore, state: IndexState, locale: string): Promise<void> {
    if (!this.#hasChanged) return;
    this.#hasChanged = false;
    const traces = this.all();
    const markdown = traces.length > MAX_TRACES_IN_STATE ? await packTraces(traces) : undefined;
    if (markdown) {
      const put = [{ ...blankPage({ ...RECORD, locale }), markdown, unlisted: true }];
      await store.write({ locale, put, remove: [], revision: state.revision });
    }
    state.ruleTraces = markdown ? [] : traces;
    state.ruleTracesVersion = markdown && fingerprint(markdown);
  }
}
