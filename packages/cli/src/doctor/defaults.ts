import type { CdaConfig, ContentType, Entry } from "@contentstack-webmcp/cda-queries";
import { hasField, type Policy, raisedFlags, toUid } from "@contentstack-webmcp/cda-queries/internal";
import type { DefaultRuling } from "./report.ts";

const showLine = (path: string): string => `fields: { "${path}": { show: true } }`;
/** `show` alone would switch the flag off and publish its value, which may be a password. */
const ignoreLine = (path: string): string => `${showLine(path)}, excludeFields: ["${path}"]`;
const LIST_ALL = "unlisted: () => false";

/** The fields and types that the defaults keep from agents. */
export function schemaRulings(config: CdaConfig, all: ContentType[], policy: Policy): DefaultRuling[] {
  const withheld = policy.withheld.map(({ path, reason }) => ({
    subject: path,
    ruling: `withheld: named as ${reason}`,
    overrule: showLine(path),
  }));
  const passedOver =
    config.contentTypes === "pages"
      ? all.filter((type) => hasField(type, "url") && !policy.typeOf(type.uid))
      : [];
  const notPages = passedOver.map(({ uid }) => ({
    subject: uid,
    ruling: "left out: it has a url field, but is not a page type",
    overrule: `contentTypes: ${JSON.stringify([...policy.listed.map((type) => type.uid), uid]).replaceAll(",", ", ")}`,
  }));
  return [...withheld, ...notPages];
}

/** What the defaults rule on one raw entry, if they hide it, unlist it or keep it out of indexes. */
export function entryRulings(
  config: CdaConfig,
  policy: Policy,
  raw: Entry,
  contentType: string,
): DefaultRuling[] {
  const isListed = policy.listed.some(({ uid }) => uid === contentType);
  const canUnlist = isListed && !config.unlisted;
  const flagged = raisedFlags(policy.flags[contentType] ?? [], raw).flatMap(({ path, effect }) => {
    const subject = `${contentType}.${path}`;
    if (effect === "hidden") {
      const isPassword = policy.withheld.some((field) => field.path === toUid(subject));
      if (!isPassword)
        return [{ subject, ruling: "hidden: needs a sign-in or a password", overrule: showLine(subject) }];
      return [{ subject, ruling: "hidden: has an access password", overrule: ignoreLine(subject) }];
    }
    if (canUnlist && effect === "unlisted")
      return [{ subject, ruling: "unlisted: marked against its default", overrule: LIST_ALL }];
    return isListed && raw.url
      ? [{ subject, ruling: "not in llms.txt or sitemap.md: noindex", overrule: ignoreLine(subject) }]
      : [];
  });
  const lacksUrl = canUnlist && config.contentTypes === "pages" && !raw.url?.trim();
  return lacksUrl
    ? [...flagged, { subject: `${contentType}.url`, ruling: "unlisted: has no URL", overrule: LIST_ALL }]
    : flagged;
}
