/** Any JSON object. */
export type Doc = Record<string, unknown>;

export interface Field {
  uid: string;
  data_type: string;
  multiple?: boolean;
  field_metadata?: Doc;
  reference_to?: string | string[];
  schema?: Field[];
  blocks?: { uid: string; title?: string; reference_to?: string; schema?: Field[] }[];
  display_name?: string;
  display_type?: string;
  enum?: unknown;
  extension_uid?: string;
  taxonomies?: { taxonomy_uid: string }[];
}

export interface ContentType {
  uid: string;
  title?: string;
  description?: string;
  schema: Field[];
  options?: Doc;
}

/** System keys that are left out get defaults. A file field holds an asset or its UID. */
export interface Entry extends Doc {
  uid: string;
}

export interface Asset extends Doc {
  uid: string;
  url?: string;
  filename?: string;
  content_type?: string;
}

export interface Term {
  uid: string;
  name: string;
  parent_uid?: string | null;
}

export interface Taxonomy {
  uid: string;
  name: string;
  terms: Term[];
}

export interface Variant {
  uid: string;
  /** Personalize's name for it, such as `cs_personalize_0_1`. */
  alias?: string;
  contentType: string;
  /** The master locale when left out. */
  locale?: string;
  /** The base entry's UID and the fields that differ. */
  entry: Entry;
}

/** A whole stack in memory. Everything in it counts as published. */
export interface StackData {
  masterLocale: string;
  /** A locale that only `entries` names falls back to the master. */
  locales?: { code: string; fallback_locale?: string | null }[];
  contentTypes: ContentType[];
  globalFields?: ContentType[];
  /** By content type, then by the locale that they are published in. */
  entries: Record<string, Record<string, Entry[]>>;
  /** Each is published in the locales that its `publish_details` name, or else in the master. */
  assets?: Asset[];
  /** The files that the emulator serves itself, by asset UID: their bytes, or their path on disk. */
  assetFiles?: Record<string, Uint8Array | string>;
  taxonomies?: Taxonomy[];
  variants?: Variant[];
}

/** An entry or asset as stored. It is never changed in place, so responses can share its parts. */
export interface Published extends Doc {
  uid: string;
  _content_type_uid: string;
  publish_details: { environment: string; locale: string; time: string; user: string };
}

/** Which translations a request sees. */
export interface Scope {
  locale: string;
  fallback: boolean;
}
