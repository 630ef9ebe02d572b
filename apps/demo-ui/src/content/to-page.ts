import type { Asset, ContentType, Entry, ExposedEntry } from "@contentstack-webmcp/cda-queries";
import { entryToSummary, formatNumber } from "@contentstack-webmcp/serializers";
import type { Banner, Card, Link, Picture, Price, Section } from "../site/model.ts";
import { type Localize, toHtml } from "./to-html.ts";

/** The pages of one locale. */
export interface Source {
  locale: string;
  types: ContentType[];
  entries: ExposedEntry[];
}

interface BannerBlock {
  heading: string;
  text: string;
  image?: Asset;
  link?: Link;
}

/** The demo stack's blocks that have a look of their own. */
interface Block {
  hero?: BannerBlock;
  cta?: BannerBlock;
  cards?: { heading: string; items: Entry[] };
}

const isImage = (value: unknown): value is Asset =>
  Boolean((value as Asset)?.content_type?.startsWith("image/"));

const toPicture = (image?: Asset): Picture | undefined =>
  image && { url: image.url, alt: image.description ?? "" };

function toPrice({ price, _content_type_uid }: ExposedEntry, { types, locale }: Source): Price | undefined {
  const schema = types.find(({ uid }) => uid === _content_type_uid)?.schema;
  const field = schema?.find(({ uid }) => uid === "price");
  if (!field || typeof price !== "number") return undefined;
  const { currency, scale = 1 } = field.options ?? {};
  const code = typeof currency === "object" ? currency[locale] : currency;
  return { text: formatNumber(price, field, locale), amount: price / scale, currency: code };
}

/** A commerce app keeps it in a custom field. */
export const skuOf = ({ configurator }: Entry): string | undefined =>
  (configurator as { sku?: string } | undefined)?.sku;

export function toCard(entry: ExposedEntry, source: Source): Card {
  const { title, url = "", summary, date } = entry;
  return {
    title,
    href: url,
    summary: typeof summary === "string" ? summary : entryToSummary(entry).description,
    picture: toPicture(Object.values(entry).find(isImage)),
    date: typeof date === "string" ? date : undefined,
    price: toPrice(entry, source),
  };
}

function toBanner({ heading, text, image, link }: BannerBlock, localize: Localize): Banner {
  const isLocal = link?.href?.startsWith("/");
  const button = link && isLocal ? { title: link.title, href: localize(link.href) } : undefined;
  return { heading, text, picture: toPicture(image), link: button };
}

/** Any entry shows as its markdown, less what its heading shows. Blocks and a main text get a layout. */
export function toSections(entry: ExposedEntry, source: Source, localize: Localize): Section[] {
  const { uid, title, locale, _content_type_uid, _embedded_items } = entry;
  const { summary, date, price, in_stock, members_only, seo, gallery, ...unseen } = entry;
  const { sections, body, description, related, ...others } = unseen;
  const cover = Object.values(entry).find(isImage);
  const facts = Object.fromEntries(Object.entries(others).filter(([, value]) => value !== cover));

  const render = (fields: object, kind: "prose" | "facts" = "prose"): Section => ({
    kind,
    html: toHtml(
      { uid, title, locale, _content_type_uid, _embedded_items, ...fields },
      source.types,
      localize,
    ),
  });
  const toCards = (items: Entry[]): Card[] =>
    items
      .flatMap((item) => source.entries.find((each) => each.uid === item.uid) ?? [])
      .map((item) => toCard(item, source));

  function fromBlock(block: Block): Section {
    const { hero, cta, cards } = block;
    if (hero?.heading) return { kind: "hero", ...toBanner(hero, localize) };
    if (cta?.heading) return { kind: "cta", ...toBanner(cta, localize) };
    if (cards?.items) return { kind: "cards", heading: cards.heading, cards: toCards(cards.items) };
    return render({ sections: [block] });
  }

  const text = { description, body };
  const isArticleOrProduct = Boolean(body || (description && price));
  return [
    ...(Array.isArray(sections) ? sections.map(fromBlock) : []),
    ...(isArticleOrProduct ? [render(text), render(facts, "facts")] : [render({ ...text, ...facts })]),
    { kind: "cards", cards: Array.isArray(related) ? toCards(related) : [] },
  ];
}
