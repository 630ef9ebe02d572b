import type { ExtraPage, FieldOptions } from "@contentstack-webmcp/cda-queries";
import { toUid } from "@contentstack-webmcp/cda-queries/internal";
import type { ContentstackConfig } from "@contentstack-webmcp/tools";

/** A change to a config. Its lists and fields add to those that the config has. */
export interface Patch {
  site?: ContentstackConfig["site"];
  contentTypes?: string[];
  embeddedTypes?: string[];
  excludeFields?: string[];
  /** The items to take out of `excludeFields`. */
  restoreFields?: string[];
  /** The booleans, as `type.field`, that should hide an entry. */
  exclude?: string[];
  locales?: string[];
  fields?: Record<string, FieldOptions>;
  extraPages?: ExtraPage[];
  /** What the site puts before every path. `byLocale` says how it follows from a page's locale, if it does. */
  urls?: { prefix: string; locale: string; byLocale?: "language" | "code" };
}

/** The options that patches change, without `restoreFields`. */
export type Options = Omit<Patch, "restoreFields">;

/** Whether a path in a config names this field, or a group or block around it. */
export const covers = (typed: string, field: string): boolean =>
  `${toUid(field)}.`.startsWith(`${toUid(typed)}.`);

function mergePages(pages: readonly ExtraPage[]): ExtraPage[] {
  const byUrl = new Map<string, ExtraPage>();
  for (const page of pages) {
    const earlier = byUrl.get(page.url);
    const markdown = [earlier?.markdown, page.markdown].filter(Boolean).join("\n\n") || undefined;
    byUrl.set(page.url, { ...page, ...earlier, markdown });
  }
  return [...byUrl.values()];
}

/** The whole new value of each option that the patches change. `listed` spells out `contentTypes: "pages"`. */
export function applyPatches(config: ContentstackConfig, listed: string[], patches: Patch[]): Options {
  const options: Options = {};
  const current = { ...config, contentTypes: listed };
  for (const { site, urls, fields = {}, extraPages, restoreFields, exclude, ...lists } of patches) {
    if (site) options.site = site;
    if (urls) options.urls = urls;
    // A function of the site's cannot be added to, only replaced.
    if (exclude && !config.exclude) options.exclude = [...(options.exclude ?? []), ...exclude];
    for (const name of ["contentTypes", "embeddedTypes", "excludeFields", "locales"] as const) {
      if (!lists[name]?.length) continue;
      options[name] = [...new Set([...(options[name] ?? current[name] ?? []), ...lists[name]])];
    }
    if (restoreFields?.length) {
      const excluded = options.excludeFields ?? config.excludeFields ?? [];
      options.excludeFields = excluded.filter((path) => !restoreFields.includes(path));
    }
    for (const [path, added] of Object.entries(fields)) {
      options.fields ??= { ...config.fields };
      const key = Object.keys(options.fields).find((typed) => toUid(typed) === toUid(path)) ?? path;
      options.fields[key] = { ...options.fields[key], ...added };
    }
    if (extraPages)
      options.extraPages = mergePages([...(options.extraPages ?? config.extraPages ?? []), ...extraPages]);
  }
  return options;
}
