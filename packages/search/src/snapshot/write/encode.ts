import type { CdaClient } from "@contentstack-webmcp/cda-queries";
import type { FilterField, Term, TypeInfo } from "@contentstack-webmcp/cda-queries/queries";
import { taxonomiesOf } from "@contentstack-webmcp/cda-queries/queries";
import { unitOf } from "@contentstack-webmcp/serializers/numbers";
import type { Page } from "../../pages/page.ts";
import type { IndexState } from "../../stores/types.ts";
import { append } from "../append.ts";
import {
  FORMAT,
  GENERATOR,
  type Hash,
  type LocaleIndex,
  type Manifest,
  type ServerIndex,
  type TableRoot,
  type UnlistedPage,
} from "../format.ts";
import { hashOf } from "../hash.ts";
import { createSeal } from "../seal.ts";
import { toLocaleRows } from "./locale-rows.ts";
import { toSiteUrlRows } from "./site-urls.ts";
import { type Save, type TableSize, writeTable } from "./write-table.ts";

/** Under 9,000 files in all: hosts take 20,000, a folder also keeps the build before, and the site needs some. */
const TABLES = {
  pages: { fileSize: 3000, maxFiles: 4600 },
  postings: { fileSize: 8000, maxFiles: 2600 },
  frequencies: { fileSize: 4000, maxFiles: 400 },
  columns: { fileSize: 6000, maxFiles: 300 },
  links: { fileSize: 24_000, maxFiles: 200 },
  paths: { fileSize: 6000, maxFiles: 200 },
  dependents: { fileSize: 16_000, maxFiles: 100 },
} satisfies Record<string, TableSize>;

/** A replica that is whole and current. */
export interface Replicated {
  client: CdaClient;
  types: TypeInfo[];
  state: IndexState;
  /** By locale, unlisted ones too. */
  pages: Map<string, Page[]>;
  maxReadChars?: number;
}

export interface Encoded {
  manifest: Manifest;
  files: Map<Hash, string>;
}

/** Of a number's schema, which has notes for editors, tools need only the unit and the scale. */
function toPublicField(field: FilterField): FilterField {
  if (!field.number) return field;
  const { uid, data_type, options } = field.number;
  return {
    ...field,
    number: { uid, data_type, options: { unit: unitOf(field.number), scale: options?.scale } },
  };
}

/** Those that agents can filter by. A state also has those of embedded types. */
function publicTaxonomies({ types, state }: Replicated, locale: string): Record<string, Term[]> {
  const uids = taxonomiesOf(types.flatMap(({ fields }) => fields));
  return Object.fromEntries(uids.map((uid) => [uid, state.terms[locale]?.[uid] ?? []]));
}

async function writeLocale(replica: Replicated, locale: string, listed: Page[], save: Save): Promise<Hash> {
  const rows = await toLocaleRows(listed);
  function write(table: Exclude<keyof typeof TABLES, "dependents">): Promise<TableRoot> {
    const { fileSize, maxFiles } = TABLES[table];
    return writeTable(rows[table], { fileSize, maxFiles: maxFiles / replica.pages.size }, save);
  }
  const index: LocaleIndex = {
    counts: rows.counts,
    languages: rows.languages,
    length: rows.length,
    documents: await save(JSON.stringify(rows.documents)),
    taxonomies: await save(JSON.stringify(publicTaxonomies(replica, locale))),
    pages: await write("pages"),
    links: await write("links"),
    paths: await write("paths"),
    columns: await write("columns"),
    frequencies: await write("frequencies"),
    postings: await write("postings"),
  };
  return save(JSON.stringify(index));
}

function toDependents(pages: Page[]): Map<string, string[]> {
  const dependents = new Map<string, string[]>();
  for (const { key, dependencies } of pages) for (const each of dependencies) append(dependents, each, key);
  return new Map([...dependents].map(([dependency, keys]) => [dependency, [...new Set(keys)].sort()]));
}

const toUnlistedPage = ({ contentType, uid, locale, storedUrl }: Page): UnlistedPage => ({
  contentType,
  uid,
  locale,
  storedUrl,
});

/** Splits a replica into files. The same content gives the same files. */
export async function encodeSnapshot(replica: Replicated): Promise<Encoded> {
  const { client, types, maxReadChars } = replica;
  const seal = await createSeal(client.config.stack.deliveryToken);
  const files = new Map<Hash, string>();
  const save: Save = async (text) => {
    const hash = await hashOf(text);
    files.set(hash, text);
    return hash;
  };
  const saveSealed: Save = async (text) => save(await seal.close(text));

  const indexes: Record<string, Hash> = {};
  const unlisted: ServerIndex["unlisted"] = {};
  let allListed: Page[] = [];
  for (const [locale, pages] of replica.pages) {
    const sorted = [...pages].sort((a, b) => (a.key < b.key ? -1 : 1));
    const listed = sorted.filter((page) => !page.unlisted);
    const heads = sorted.filter((page) => page.unlisted).map(toUnlistedPage);
    indexes[locale] = await writeLocale(replica, locale, listed, save);
    if (heads.length > 0) unlisted[locale] = await saveSealed(JSON.stringify(heads));
    allListed = allListed.concat(listed);
  }
  const { syncToken, revision: _, ...state } = replica.state;
  const server: ServerIndex = {
    state: { ...state, ruleTraces: [...state.ruleTraces].sort() },
    indexes,
    unlisted,
    dependents: await writeTable(toDependents(allListed), TABLES.dependents, saveSealed),
  };
  const siteUrls = toSiteUrlRows(client, allListed);
  const manifest: Manifest = {
    generator: GENERATOR,
    format: FORMAT,
    syncToken,
    config: { site: client.config.site, extraPages: client.config.extraPages, maxReadChars },
    locales: client.locales,
    masterLocale: state.masterLocale,
    types: types.map((type) => ({ ...type, fields: type.fields.map(toPublicField) })),
    indexes,
    siteUrls: siteUrls && { ...siteUrls, byPath: await writeTable(siteUrls.byPath, TABLES.paths, save) },
    server: await saveSealed(JSON.stringify(server)),
    inventory: await save(JSON.stringify([...files.keys()].sort())),
  };
  return { manifest, files };
}
