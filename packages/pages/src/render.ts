import {
  type Admitted,
  type ContentType,
  createLinkMapper,
  type Entry,
  entryKey,
  type FilterField,
  ReferenceResolver,
  type Resolved,
  type Scope,
  type Term,
  toFilterValues,
  toKey,
  valuesAt,
} from "@contentstack-webmcp/cda-queries/internal";
import {
  escapeMarkdown,
  loadSerializers,
  markdownToText,
  type SerializerOverrides,
  type Serializers,
  withoutCardFacts,
} from "@contentstack-webmcp/serializers/internal";
import { cardFacts, cardFields, type FactFormat, toCurrencies, toFacts, toRowFacts } from "./facts.ts";
import { typesOf } from "./key-facts.ts";
import { mapPaced } from "./pace.ts";
import { type Page, packTarget, summarizeText, targetsPath } from "./page.ts";
import { weighLinks } from "./prominence.ts";

/** A site's own serializer may leave out the field that the summary comes from. */
const holdsText = (markdown: string, text: string): boolean =>
  toKey(markdownToText(markdown)).includes(toKey(text));

/** Turns the admitted entries of one locale into pages. Nothing else does. */
export class PageRenderer {
  readonly references: ReferenceResolver;
  readonly #mapLink: ReturnType<typeof createLinkMapper>;
  readonly #format: FactFormat;

  /** `terms` saves the requests for taxonomies that are at hand. */
  constructor(
    readonly scope: Scope,
    readonly overrides?: SerializerOverrides,
    terms?: Record<string, Term[]>,
  ) {
    const pageTypes = scope.policy.typeInfos.flatMap(({ uid, urlPrefix }) => (urlPrefix ? uid : []));
    this.#mapLink = createLinkMapper(scope.client, pageTypes);
    this.#format = { locale: scope.locale, timeZone: scope.client.config.site?.timeZone };
    this.references = new ReferenceResolver(scope, terms, (type) => cardFields(this.#fieldsOf(type)));
  }

  async render(entries: Admitted[]): Promise<Page[]> {
    if (entries.length === 0) return [];
    const resolved = await this.references.resolve(entries);
    const serializers = await loadSerializers(
      resolved.map(({ entry }) => entry),
      this.scope.policy.types,
    );
    // A site without these options does without their code.
    const { externalFields, fileText } = this.scope.client.config;
    const files = fileText && (await import("./file-pages.ts"));
    const external = externalFields && (await import("./external/merge.ts"));
    const stamp = await external?.mergeExternalValues(
      this.scope,
      resolved.map(({ entry }) => entry),
    );
    return mapPaced(resolved, (each) => {
      const page = this.#renderPage(each, serializers);
      const values = { ...page.values, ...files?.findOffers(this.scope, each.entry, page) };
      return { ...page, values: stamp?.(each.entry, values) ?? values };
    });
  }

  #fieldsOf(contentType?: string): FilterField[] {
    return typesOf(this.scope.policy).find(({ uid }) => uid === contentType)?.fields ?? [];
  }

  #renderPage({ entry, dependencies, ...head }: Resolved, serializers: Serializers): Page {
    const { policy } = this.scope;
    const type = policy.typeOf(head.contentType) as ContentType;
    const fields = this.#fieldsOf(type.uid);
    const text = this.#write(entry, type, serializers);
    return {
      ...head,
      key: entryKey(head),
      ...text,
      values: {
        ...toFilterValues(entry, fields, this.references.taxonomies),
        ...toTargets(entry, fields),
        ...toCurrencies(entry, fields),
      },
      facts: toFacts(entry, fields, this.#format),
      rowFacts: toRowFacts(entry, fields, this.#format),
      ...weighLinks(entry, type, policy.inline, withoutCardFacts(text.markdown).length),
      dependencies,
    };
  }

  /** An entry that cannot be written keeps its title, so that it stops no list, search or build. */
  #write(
    entry: Entry,
    type: ContentType,
    serializers: Serializers,
  ): Pick<Page, "markdown" | "summary" | "problem"> {
    const { client, policy, locale } = this.scope;
    const options = {
      ...this.overrides,
      embeddedTypes: policy.inline,
      timeZone: this.#format.timeZone,
      mapUrl: (url: string) =>
        this.#mapLink(url, {
          locale: locale || (entry.locale ?? ""),
          url: typeof entry.url === "string" ? entry.url : undefined,
        }),
    };
    try {
      const markdown = serializers.entryToMarkdown(entry, {
        ...options,
        cardFacts: (target) => cardFacts(target, this.#fieldsOf(target._content_type_uid), this.#format),
      });
      const { description } = serializers.entryToSummary(entry, options);
      return {
        markdown,
        summary: this.overrides && !holdsText(markdown, description) ? summarizeText(markdown) : description,
      };
    } catch (error) {
      client.warn(`Agents get only the title of an entry of "${type.uid}": ${error}`);
      const problem = error instanceof RangeError ? "too_deep" : "failed";
      return { markdown: `# ${escapeMarkdown(entry.title ?? "")}`, summary: "", problem };
    }
  }
}

function toTargets(entry: Entry, fields: FilterField[]): Page["values"] {
  const pairs = fields.flatMap((field) => {
    const targets = field.kind === "reference" ? (valuesAt(entry, field.path) as Entry[]) : [];
    return targets.length > 0 ? [[targetsPath(field), targets.map(packTarget)]] : [];
  });
  return Object.fromEntries(pairs);
}
