import type { CdaClient } from "../http/client.ts";
import { ASSETS } from "../keys.ts";
import { describeType, type TypeInfo } from "../queries/type-info.ts";
import { hasUrl, isObject, mapValues, toArray } from "../schema.ts";
import type { Asset, ContentType, Entry, EntryHead, ExposedEntry, Field, TermValue } from "../types.ts";
import { toSiteUrl } from "../urls/site-urls.ts";
import { raisedFlags } from "./default-rules.ts";
import { type ExposedSchema, exposeSchema } from "./exposed-schema.ts";

/** An entry that the policy let through. Its references are stubs, which may point at hidden entries. */
export interface Admitted extends EntryHead {
  entry: ExposedEntry;
}

/** The exposure policy, applied to a schema. It is pure: the same entry always gets the same answer. */
export interface Policy extends ExposedSchema {
  /** The listed types as queries and tools see them. */
  typeInfos: TypeInfo[];
  typeOf(uid: string): ContentType | undefined;
  /** The branch that `stack.branch` leads to, which changes when an alias moves. */
  branch?: string;
  /** A copy with the exposed fields, or `undefined` for a hidden entry. */
  admit(raw: Entry, contentType: string, locale: string): Admitted | undefined;
  admitAsset(raw: Asset): Asset | undefined;
  /** The system keys that `admit` needs, which a request for a few fields must ask for too. */
  alsoReads?: string[];
}

/** A copy with the keys that agents may see. */
export function toAsset(asset: Asset): Asset {
  const { uid, url, title, filename, description, content_type, file_size, _version } = asset;
  return { uid, url, title, filename, description, content_type, file_size, _version };
}

export function createPolicy(
  client: Pick<CdaClient, "config" | "locales" | "warn">,
  all: ContentType[],
): Policy {
  const { config } = client;
  const schema = exposeSchema(config, all, client.warn);
  const types = new Map(schema.types.map((type) => [type.uid, type]));

  /** If a site's rule throws, nobody knows that the entry is public, so the rule holds. */
  function holds(rule: "exclude" | "unlisted", raw: Entry, contentType: string): boolean {
    try {
      const verdict = config[rule]?.(raw, contentType);
      if (verdict instanceof Promise) throw new TypeError("A rule cannot be async.");
      return Boolean(verdict);
    } catch (error) {
      client.warn(`${rule} threw on an entry of "${contentType}", so it holds for that entry: ${error}`);
      return true;
    }
  }

  function admitTarget(target: Entry, contentType: string, locale: string): Entry[] {
    if (contentType === ASSETS) return [{ ...toAsset(target as Asset & Entry), _content_type_uid: ASSETS }];
    if (!types.has(contentType)) return [];
    if (target.locale === undefined) return [{ uid: target.uid, _content_type_uid: contentType }];
    return toArray(admit(target, contentType, locale)?.entry);
  }

  function admitReference(field: Field, value: Entry | string | null, locale: string): Entry[] {
    if (!value) return [];
    const target = typeof value === "string" ? { uid: value } : value;
    // A bare UID may be of any of the field's types. Resolving drops the stubs that lead nowhere.
    const candidates = toArray(target._content_type_uid ?? field.reference_to);
    return candidates.flatMap((contentType) => admitTarget(target, contentType, locale));
  }

  function admitValue(field: Field, value: unknown, locale: string): unknown {
    // What the CMS holds under that name is a stale copy.
    if (field.isExternal) return undefined;
    if (field.data_type === "reference") {
      return toArray(value as Entry).flatMap((target) => admitReference(field, target, locale));
    }
    if (field.data_type === "file") {
      const assets = toArray(value as Asset).flatMap((file) => (isObject(file) ? [toAsset(file)] : []));
      return Array.isArray(value) ? assets : assets[0];
    }
    if (field.data_type === "taxonomy") {
      return toArray(value as TermValue).map(({ taxonomy_uid, term_uid }) => ({ taxonomy_uid, term_uid }));
    }
    return value;
  }

  const admit: Policy["admit"] = (raw, contentType, locale) => {
    const type = types.get(contentType);
    if (!type || holds("exclude", raw, contentType)) return undefined;
    const effects = raisedFlags(schema.flags[contentType] ?? [], raw).map(({ effect }) => effect);
    if (effects.includes("hidden")) return undefined;

    const { title, url, ...values } = mapValues(type.schema, raw, (field, value) =>
      admitValue(field, value, locale),
    );
    const storedUrl = (hasUrl(type) && typeof url === "string" && url.trim()) || undefined;
    const head = {
      uid: raw.uid,
      title: (typeof title === "string" && title.trim()) || type.title,
      url:
        storedUrl &&
        toSiteUrl(client, { path: storedUrl, locale: locale || (raw.locale ?? ""), contentType }),
      locale: raw.locale ?? locale,
    };
    const { created_at, updated_at } = raw;
    const entry: ExposedEntry = {
      ...head,
      _content_type_uid: contentType,
      created_at,
      updated_at,
      ...values,
    };
    // A `url` that is no address of the entry, such as a link field, is content like any other.
    if (isObject(url)) Object.assign(entry, { url });
    if (raw._embedded_items) {
      const items = Object.values(raw._embedded_items).flat();
      entry._embedded_items = {
        all: items.flatMap((item) => admitTarget(item, item._content_type_uid ?? "", locale)),
      };
    }
    const isUnlistedByDefault =
      effects.includes("unlisted") || (config.contentTypes === "pages" && !storedUrl);
    const isUnlisted =
      schema.listed.includes(type) &&
      (config.unlisted ? holds("unlisted", raw, contentType) : isUnlistedByDefault);
    const marks = { ...(isUnlisted && { unlisted: true }), ...(effects.length > 0 && { noindex: true }) };
    return { ...head, ...marks, contentType, storedUrl, entry };
  };

  return {
    ...schema,
    typeInfos: schema.listed.map(describeType),
    typeOf: (uid) => types.get(uid),
    branch: all[0]?._branch,
    admit,
    admitAsset: (raw) => (holds("exclude", raw as Asset & Entry, ASSETS) ? undefined : toAsset(raw)),
  };
}
