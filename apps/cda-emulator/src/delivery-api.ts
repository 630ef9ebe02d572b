import { type Context, Hono } from "hono";
import type { Cdn } from "./cdn.ts";
import type { Collection } from "./collection.ts";
import { badApiKey, badToken, CdaError, invalid, unknownAsset, unknownObject } from "./errors.ts";
import { isDoc, json } from "./json.ts";
import { Params } from "./params.ts";
import { Presenter } from "./presenter.ts";
import { ASSETS, withoutType } from "./published.ts";
import { type QueryContext, toClauses } from "./query.ts";
import { checkRefusals, type Refusal } from "./refusals.ts";
import { mapItems, withoutGlobalSchemas } from "./schema.ts";
import type { Sync } from "./sync.ts";
import { termsToDepth } from "./taxonomy-filter.ts";
import type { ContentType, Doc, Taxonomy, Term } from "./types.ts";

export const CREDENTIALS = { apiKey: "demo", deliveryToken: "demo", environment: "demo" };

const BRANCH = "main";
const BRANCHED = /^(entry|entries|(asset|content_type|global_field)s?)$/;
const MAX_URL_BYTES = 8192;
const VARIANT_HEADER = "x-cs-variant-uid";

interface Call {
  params: Params;
  /** The UIDs in the path. */
  path: { parent: string; uid: string };
  variants: string[];
}

/** What differs between stacks and plans. */
export interface ApiOptions {
  /** `false` refuses to list taxonomies and terms, like a stack without that feature. */
  taxonomyPublish?: boolean;
  /** Undocumented requests to answer with 422. */
  refuse?: Refusal[];
  /** How many variants one request may name. Left out: 3. */
  maxVariants?: number;
}

/** The routes under `/v3`. */
export function deliveryApi(cdn: Cdn, sync: Sync, options: ApiOptions): Hono {
  const { taxonomyPublish = true, refuse = [], maxVariants = 3 } = options;
  const { origin } = cdn;
  const api = new Hono();
  const route = (pattern: string, answer: (call: Call) => Doc): void => {
    api.get(pattern, (c) => {
      const params = admit(c);
      const path = { parent: c.req.param("parent") ?? "", uid: c.req.param("uid") ?? "" };
      const variants = c.req.header(VARIANT_HEADER)?.match(/[^,\s]+/g) ?? [];
      const body = answer({ params, path, variants });
      return json(params.flag("include_branch") ? withBranch(body) : body);
    });
  };

  const describe = (type: ContentType, params: Params): ContentType =>
    params.flag("include_global_field_schema")
      ? type
      : { ...type, schema: withoutGlobalSchemas(type.schema) };

  const entriesOf = ({ params, path }: Call): { context: QueryContext; content_type?: ContentType } => {
    const { store } = cdn;
    const type = store.contentType(path.parent);
    return {
      context: { store, scope: params.scope(store), types: [type.uid] },
      content_type: params.flag("include_content_type") ? describe(type, params) : undefined,
    };
  };

  const presenterFor = (context: QueryContext, { params, variants }: Call): Presenter => {
    if (variants.length > maxVariants) {
      throw invalid(VARIANT_HEADER, `At most ${maxVariants} variants can be requested.`);
    }
    return new Presenter(context, params, variants);
  };

  const list = (
    context: QueryContext,
    call: Call,
    collection: Collection = context.store.collection(context.types, context.scope),
  ): { entries: Doc[]; count?: number } => {
    const { params } = call;
    checkRefusals(refuse, params, context.acrossTypes);
    const presenter = presenterFor(context, call);
    const selection = params.selection(toClauses(params.query(), context));
    const { items, count } = collection.select(selection);
    return { entries: items.map((item) => presenter.present(item)), count };
  };

  const publishedTaxonomies = (): Taxonomy[] => {
    if (taxonomyPublish) return [...origin.taxonomies.values()];
    throw new CdaError(403, 403, "Taxonomy publishing is not enabled for this stack.");
  };

  const termsOf = ({ params, path }: Call): Term[] => {
    const { locale } = params.scope(origin);
    const taxonomy = pick(publishedTaxonomies(), path.parent);
    return taxonomy.terms.map(({ uid, name, parent_uid = null }) => {
      return { uid, name, parent_uid, taxonomy_uid: taxonomy.uid, locale };
    });
  };

  route("/content_types", ({ params }) => {
    const types = [...origin.contentTypes.values()].map((type) => describe(type, params));
    return params.page("content_types", types);
  });
  route("/content_types/:uid", ({ params, path }) => ({
    content_type: describe(origin.contentType(path.uid), params),
  }));
  route("/content_types/:parent/entries", (call) => {
    const { context, content_type } = entriesOf(call);
    return { ...list(context, call), content_type };
  });
  route("/content_types/:parent/entries/:uid", (call) => {
    const { context, content_type } = entriesOf(call);
    const presenter = presenterFor(context, call);
    const item = context.store.find(call.path.parent, call.path.uid, context.scope);
    if (!item) throw unknownObject();
    return { entry: presenter.present(item), content_type };
  });

  route("/global_fields", ({ params }) => params.page("global_fields", origin.data.globalFields ?? []));
  route("/global_fields/:uid", ({ path }) => ({
    global_field: pick(origin.data.globalFields ?? [], path.uid),
  }));

  route("/assets", (call) => {
    const { store } = cdn;
    const context = { store, scope: call.params.scope(store), types: [ASSETS] };
    const { entries, count } = call.params.text("locale")
      ? list(context, call)
      : list(context, call, store.allAssets());
    return { assets: entries, count };
  });
  route("/assets/:uid", ({ params, path }) => {
    const { store } = cdn;
    const asset = params.text("locale")
      ? store.find(ASSETS, path.uid, params.scope(store))
      : store.findAsset(path.uid);
    if (!asset) throw unknownAsset();
    return { asset: withoutType(params.projection("BASE")(asset)) };
  });

  route("/taxonomies/entries", (call) => {
    if (!JSON.stringify(call.params.query()).includes('"taxonomies.')) {
      throw invalid("query", "The query must name a taxonomy, as taxonomies.<uid>.");
    }
    const { store } = cdn;
    const types = [...store.contentTypes.values()]
      .filter(({ schema }) => schema.some((field) => field.data_type === "taxonomy"))
      .map(({ uid }) => uid);
    return list({ store, scope: call.params.scope(store), types, acrossTypes: true }, call);
  });
  route("/taxonomies", ({ params }) => params.page("taxonomies", publishedTaxonomies().map(withoutTerms)));
  route("/taxonomies/:uid", ({ path }) => ({
    taxonomy: withoutTerms(pick(publishedTaxonomies(), path.uid)),
  }));
  route("/taxonomies/:parent/terms", (call) => {
    const terms = termsToDepth(termsOf(call), call.params.whole("depth"));
    return { ...call.params.page("terms", terms), count: terms.length };
  });
  route("/taxonomies/:parent/terms/:uid", (call) => ({ term: pick(termsOf(call), call.path.uid) }));

  route("/stacks/sync", ({ params }) => sync.answer(params));

  api.all("*", () => new CdaError(404, 404, "The requested route doesn't exist.").toResponse());
  api.onError((error) =>
    (error instanceof CdaError
      ? error
      : new CdaError(500, 500, `Emulator fault: ${error.message}`)
    ).toResponse(),
  );
  return api;
}

function admit({ req }: Context): Params {
  if (req.url.length > MAX_URL_BYTES) throw new CdaError(414, 414, "The request URL is too long.");
  if (req.header("api_key") !== CREDENTIALS.apiKey) throw badApiKey();
  if (req.header("access_token") !== CREDENTIALS.deliveryToken) throw badToken();
  if ((req.header("branch") || BRANCH) !== BRANCH) throw invalid("branch", "Branch was not found.");
  const params = new Params(new URL(req.url).searchParams);
  if ((params.text("environment") ?? CREDENTIALS.environment) !== CREDENTIALS.environment) {
    throw invalid("environment", "Environment was not found. Please try again.");
  }
  return params;
}

/** Names the branch on each entry, asset, content type or global field that an answer is about. */
function withBranch(body: Doc): Doc {
  const mark = (item: unknown): unknown => (isDoc(item) ? { ...item, _branch: BRANCH } : item);
  const pairs = Object.entries(body).map(([key, value]) => [
    key,
    BRANCHED.test(key) ? mapItems(value, mark) : value,
  ]);
  return Object.fromEntries(pairs);
}

function pick<T extends { uid: string }>(items: T[], uid: string): T {
  const item = items.find((candidate) => candidate.uid === uid);
  if (!item) throw unknownObject();
  return item;
}

const withoutTerms = ({ uid, name }: Taxonomy): Doc => ({ uid, name });
