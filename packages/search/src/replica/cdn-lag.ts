import {
  type ChangeTimes,
  entryKey,
  exposedKeys,
  type Feed,
  type Policy,
  parseVersionKey,
  publicationOf,
  versionKey,
} from "@contentstack-webmcp/cda-queries/internal";
import type { IndexState } from "../stores/types.ts";

// Sync may tell of a change long before Contentstack's CDN has dropped the old version. So each change is
// read again until the CDN agrees, and a version that Sync says is gone counts as gone meanwhile.

/** Every change is read once more after this long, since each URL is cached apart. */
export const SETTLING_MS = 10_000;
/** A publish that the CDN never shows must not cost requests for ever. */
const MAX_LAG_MS = 7 * 24 * 60 * 60_000;

type Unsettled = Pick<IndexState, "unsettled" | "removals" | "publishes">;

/** The same policy, which also hides the versions that Sync has reported gone or hidden. */
export function withoutRemoved(policy: Policy, { removals }: Unsettled): Policy {
  const admit: Policy["admit"] = (raw, contentType, locale) => {
    const published = publicationOf(raw);
    const removedAt = removals[versionKey(entryKey({ contentType, uid: raw.uid }), published.locale)];
    return removedAt && published.time < removedAt ? undefined : policy.admit(raw, contentType, locale);
  };
  return { ...policy, admit, alsoReads: ["publish_details"] };
}

/** Adds a feed's changes. `due` names those that must be read now: the new ones, and those that have waited. */
export function addChanges(before: Unsettled, feed: Feed, policy: Policy): Unsettled & { due: string[] } {
  const now = Date.now();
  const reported = exposedKeys(policy, feed.changed);
  const earlier = exposedKeys(policy, Object.keys(before.unsettled));
  const isDue = (key: string): boolean => Math.abs(now - (before.unsettled[key] ?? 0)) >= SETTLING_MS;
  const waiting = earlier.filter((key) => !isDue(key)).map((key) => [key, before.unsettled[key]]);
  return {
    due: [...new Set([...reported, ...earlier.filter(isDue)])],
    unsettled: Object.fromEntries([...waiting, ...reported.map((key) => [key, now])]),
    removals: { ...before.removals, ...feed.removals },
    publishes: { ...before.publishes, ...feed.publishes },
  };
}

/** The versions that the CDA gave during one sync. */
export class SeenVersions {
  readonly #times = new Map<string, string>();

  add(key: string, item: object): void {
    const { locale, time } = publicationOf(item);
    const name = versionKey(key, locale);
    // The oldest counts, since each locale's answer is cached apart.
    if (time <= (this.#times.get(name) ?? time)) this.#times.set(name, time);
  }

  /** Keeps a change unsettled if the CDN gave an older version, or none of one that is published. */
  settle(state: IndexState): void {
    const { removals, publishes = {} } = state;
    const held = [...state.locales, state.masterLocale];
    for (const name of Object.keys({ ...removals, ...publishes })) {
      const { key, locale } = parseVersionKey(name);
      const [removedAt = "", publishedAt = ""] = [removals[name], publishes[name]];
      const isPublished = publishedAt >= removedAt && Date.now() - Date.parse(publishedAt) < MAX_LAG_MS;
      const seenAt = this.#times.get(name);
      const lags =
        seenAt === undefined
          ? isPublished && held.includes(locale)
          : seenAt < (isPublished ? publishedAt : removedAt);
      if (lags) state.unsettled[key] ??= Date.now();
    }
    const ofUnsettled = (times: ChangeTimes): ChangeTimes =>
      Object.fromEntries(
        Object.entries(times).filter(([name]) => parseVersionKey(name).key in state.unsettled),
      );
    state.removals = ofUnsettled(removals);
    state.publishes = ofUnsettled(publishes);
  }
}
