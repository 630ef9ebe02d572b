import { Hono } from "hono";
import { cors } from "hono/cors";
import type { AssetFiles } from "./asset-files.ts";
import type { Cdn } from "./cdn.ts";
import type { FaultKind, FaultOptions, Faults } from "./faults.ts";
import { json } from "./json.ts";
import { ASSETS, withoutType } from "./published.ts";
import type { LoggedRequest } from "./request-log.ts";
import type { Sync } from "./sync.ts";
import type { Asset, ContentType, Entry, Taxonomy } from "./types.ts";

/** What a test can do to the emulator. A locale that is left out is the master. */
export interface Controls {
  /** Adds or replaces a whole entry. One whose own `locale` differs is published there untranslated. */
  publish(contentType: string, entry: Entry, locale?: string): void;
  unpublish(contentType: string, uid: string, locale?: string): void;
  /** Without a locale, deletes the entry in all of them. */
  deleteEntry(contentType: string, uid: string, locale?: string): void;
  /** A copy of the stored entry, to edit and publish again. */
  entry(contentType: string, uid: string, locale?: string): Entry;
  publishAsset(asset: Asset, locale?: string): void;
  /** Publishes an asset with this content, and gives it with the `url` at which the emulator serves that. */
  publishFile(asset: Asset, content: Uint8Array | string, locale?: string): Asset;
  /** Without a locale, unpublishes the asset in all of them. */
  unpublishAsset(uid: string, locale?: string): void;
  setContentType(contentType: ContentType): void;
  deleteContentType(uid: string): void;
  /** Adds or replaces a whole taxonomy. Sync reports nothing of it. */
  setTaxonomy(taxonomy: Taxonomy): void;
  expireSyncTokens(): void;
  /** Entry and asset routes keep answering from the content as it is now, while Sync stays current. */
  lagCdn(): void;
  purgeCdn(): void;
  /** Holds every answer for this long. */
  delay(ms: number): void;
  fail(kind: FaultKind, options?: FaultOptions): void;
  /** Ends every failure, delay and lag. */
  recover(): void;
  clearRequests(): void;
}

export function createControls(
  cdn: Cdn,
  sync: Sync,
  files: AssetFiles,
  faults: Faults,
  requests: LoggedRequest[],
): Controls {
  const store = cdn.origin;
  return {
    publish: (type, entry, locale) => store.publish(type, entry, locale),
    unpublish: (type, uid, locale = store.master.locale) => store.remove("unpublished", type, uid, locale),
    deleteEntry: (type, uid, locale) => store.remove("deleted", type, uid, locale),
    entry(type, uid, locale = store.master.locale) {
      const item = store.find(type, uid, { locale, fallback: false });
      if (!item) throw new Error(`There is no ${type} entry "${uid}" in ${locale}.`);
      return structuredClone(withoutType(item));
    },
    publishAsset: (asset, locale) => store.publish(ASSETS, files.withLocalUrl(asset), locale),
    publishFile(asset, content, locale) {
      const served = files.withLocalUrl(files.add(asset, content));
      store.publish(ASSETS, served, locale);
      return served;
    },
    unpublishAsset: (uid, locale) => store.remove("unpublished", ASSETS, uid, locale),
    setContentType(type) {
      if (!type?.uid || !Array.isArray(type.schema)) throw new Error("Give the type a `uid` and a `schema`.");
      store.contentTypes.set(type.uid, structuredClone(type));
    },
    deleteContentType: (uid) => store.deleteContentType(uid),
    setTaxonomy(taxonomy) {
      if (!taxonomy?.uid || !Array.isArray(taxonomy.terms))
        throw new Error("Give the taxonomy a `uid` and `terms`.");
      store.taxonomies.set(taxonomy.uid, structuredClone(taxonomy));
    },
    expireSyncTokens: () => sync.expireTokens(),
    lagCdn: () => cdn.lag(),
    purgeCdn: () => cdn.purge(),
    delay: (ms) => faults.delay(ms),
    fail: (kind, options) => faults.fail(kind, options),
    recover() {
      faults.recover();
      cdn.purge();
    },
    clearRequests: () => void requests.splice(0),
  };
}

const LOCAL_ORIGIN = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/** The routes under `/__emulator`: POST a control's arguments, as a JSON array, to its name. */
export function controlApi(controls: Controls, requests: LoggedRequest[]): Hono {
  const byName = new Map<string, (...args: unknown[]) => unknown>(Object.entries(controls));
  return new Hono()
    .use(async (c, next) => {
      // Any site that is open in the developer's browser can send requests to loopback.
      const origin = c.req.header("origin");
      return !origin || LOCAL_ORIGIN.test(origin)
        ? next()
        : json({ error: "Only local pages may do this." }, 403);
    })
    .use(cors())
    .get("/requests", () => json(requests))
    .post("/:name", async (c) => {
      const control = byName.get(c.req.param("name"));
      if (!control) return json({ error: `Unknown control. Use ${[...byName.keys()].join(", ")}.` }, 404);
      const args: unknown = JSON.parse((await c.req.text()) || "[]");
      if (!Array.isArray(args)) throw new Error("Send the arguments as a JSON array.");
      return json(control(...args) ?? null);
    })
    .onError((error) => json({ error: error.message }, 400));
}
