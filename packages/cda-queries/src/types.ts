/** What a site says of one field, in `fields` of its config. */
export interface FieldOptions {
  /** Overrules the default rules: `true` shows the field, `false` hides it. */
  show?: boolean;
  /** An ISO 4217 code, such as `EUR`, or one for each locale. An entry's own currency field wins. */
  currency?: string | Record<string, string>;
  /** How many stored units make one of the visitor's: 100 for a price in cents. */
  scale?: number;
  /** Such as `g` or `km`. */
  unit?: string;
  /** Whether search hits and list rows show the field. */
  inResults?: boolean;
}

/** A field of a content type, as the CDA describes it. */
export interface Field {
  uid: string;
  /** `text`, `number`, `boolean`, `isodate`, `link`, `file`, `json`, `group`, `global_field`, `blocks`, `reference` or `taxonomy`. */
  data_type: string;
  display_name?: string;
  multiple?: boolean;
  /** Set on select fields. */
  enum?: { choices: { value: string | number; key?: string }[] };
  /** Set on custom fields. */
  extension_uid?: string;
  field_metadata?: {
    allow_rich_text?: boolean;
    allow_json_rte?: boolean;
    markdown?: boolean;
    multiline?: boolean;
    default_value?: unknown;
    [key: string]: unknown;
  };
  reference_to?: string | string[];
  schema?: Field[];
  blocks?: Block[];
  taxonomies?: { taxonomy_uid: string }[];
  /** Added by the policy, on a field from `externalFields`. */
  isExternal?: boolean;
  /** Added by the policy, from `fields` of the config. */
  options?: FieldOptions;
}

/** One kind of block in a modular blocks field. */
export interface Block {
  uid: string;
  title?: string;
  schema?: Field[];
  /** Added by the policy, from `fields` of the config. */
  options?: FieldOptions;
}

export interface ContentType {
  uid: string;
  title: string;
  description?: string;
  schema: Field[];
  options?: { is_page?: boolean; singleton?: boolean; url_prefix?: string };
  /** The branch that answered, where the config names a branch or an alias. */
  _branch?: string;
}

/** An entry in the CDA's shape: system keys beside the values of its fields. */
export interface Entry {
  uid: string;
  title?: string;
  url?: string;
  /** The locale that the text is in, which differs from the requested one after a fallback. */
  locale?: string;
  _content_type_uid?: string;
  /** The entries and assets that the rich text fields embed. */
  _embedded_items?: Record<string, Entry[]>;
  [field: string]: unknown;
}

/** An entry that the exposure policy let through. It holds exposed fields only, and `url` is the site's. */
export interface ExposedEntry extends Entry {
  _content_type_uid: string;
  title: string;
  locale: string;
}

/** What identifies a visible entry in one locale, and says where it may be offered. */
export interface EntryHead {
  contentType: string;
  uid: string;
  title: string;
  /** As the site serves it. */
  url?: string;
  /** As the entry's `url` field holds it. */
  storedUrl?: string;
  /** The locale of the text, which differs from the requested one after a fallback. */
  locale: string;
  /** Readable, but never offered by search, lists or counts. */
  unlisted?: boolean;
  /** Marked for search engines to leave out, if only by a field's default. */
  noindex?: boolean;
}

export interface Asset {
  uid: string;
  url: string;
  title?: string;
  filename?: string;
  description?: string;
  content_type?: string;
  file_size?: string;
  _version?: number;
}

/** A value of a taxonomy field. The queries add `name`; the CDA sends the UIDs alone. */
export interface TermValue {
  taxonomy_uid: string;
  term_uid: string;
  name?: string;
  /** The names of the terms above it, the nearest first. */
  ancestors?: string[];
}

/** An element or a text leaf of JSON rich text. A leaf carries its marks as further keys. */
export interface RichTextNode {
  type?: string;
  text?: string;
  attrs?: Record<string, unknown>;
  children?: RichTextNode[];
  [mark: string]: unknown;
}
