import { wordSet } from "../values.ts";

// All that is guessed from the name of a field, a block or a content type rests on the words in this file.

/** What a name can mean. Each pattern is tried once, on its words: lower case, singular, joined by spaces. */
export const MEANINGS = {
  // Facts
  price: /\b(?:price|cost|fee|fare|rent|salary|\w*preis|prix|precio|prezzo|prij|preco)\b/,
  /** A price that is stored like the prices beside it. A salary or a `price_level` is not. */
  charge: /\b(?:price|cost|fee|\w*preis)$|^(?:prix|precio|prezzo)\b/,
  reducedPrice: /\b(?:sale|special|offer|promo|discount(?:ed)?) price$/,
  /** Names the currency of the prices beside it. The words before it say of which, as in `deposit_currency`. */
  currency: /\b(?:currency|wae?hrung|devise|moneda|moeda|valuta)(?: (?:code|iso))?$/,
  availability: /^(?:is )?(?:in stock|out of stock|available|availability|sold out|stock status)$/,
  identifier: /\b(?:sku|u?id|code|gtin|ean|upc|barcode)$/,
  /** The halves of a row such as `{ label: "Weight", value: "2 kg" }`. */
  rowKey: /^(?:key|label|name|title)$/,
  rowValue: /^value$/,

  // Text
  summary:
    /\b(?:summary|excerpt|abstract|description|desc|teaser|intro|introduction|lead|lede|standfirst|blurb|overview|bio)(?: text)?$/,
  subtitle: /\b(?:sub ?(?:title|heading|headline|head)|tagline)$/,
  /** Text that stands beside a page's subject, and so does not describe it. */
  aside: /\b(?:alt|cta|button|link|url|label|caption|code|embed|copyright)\b/,
  heading: /\b(?:heading|headline|header|question|title)(?: text)?$/,
  /** Ends like a heading, and is none: a `job_title` or a `button_title`. */
  notHeading:
    /\b(?:cta|button|btn|link|action|sub|pre|alt|nav|menu) |\b(?:job|role|position|author|person|professional|book|internal|logo) title(?: text)?$/,
  /** A group that holds only the heading of its block. */
  headerGroup: /\b(?:header|heading|title|intro)$/,
  ownName: /\b(?:name|title)$/,
  alt: /\balt$|\balt(?:ernative)? (?:text|tag)$/,
  icon: /\bicon$/,
  link: /\b(?:cta|button|btn|link|action)\b/,
  linkText: /\b(?:text|label)$/,
  possibleLinkText: /\b(?:title|name|copy|caption|cta|button)$/,
  address: /url|link|href/,
  html: /\b(?:html|embed|script)\b/,
  code: /\b(?:code|snippet)$/,
  /** JSON in such a field is there to be read. */
  sample: /\b(?:example|sample|request|response|payload|output|snippet|code)\b/,

  // For search engines
  seo: /\b(?:seo|og|open ?graph|twitter card)\b/,
  meta: /\bmeta(?:data)?\b/,
  metaTag: /^(?:title|description|keyword|image)$/,
  /** In an SEO group, what only a crawler reads. */
  crawlerData:
    /\b(?:image|url|robot|card|type|schema|structured|sitemap|priority|frequency|changefreq|site|tag)\b/,
  robots:
    /^(?:(?:is|no|enable|disable|allow|block|meta|robot|search|engine) )*(?:(?:no)?(?:index(?:ing|able|ed)?|follow)|robot|searchable|sitemap)(?: (?:page|link|enabled))?$/,

  // Settings
  layout: /\b(?:hero|banner|teaser|carousel|slider|cta|widget)\b|\b(?:style|setting|layout|appearance)$/,
  /** A group that is about other entries or the page's looks, and so is no use to filter on. */
  settingsGroup: /^related |\b(?:setting|style)$/,
  /** A block that displays things, and is not one itself. */
  display: /\b(?:hero|banner|carousel|slider|cta|image|video|text)$|^page /,
  count:
    /\bper (?:page|row|view)|to show|(?:number of|max) (?:item|article|post|card|result)\b|(?:highlight|active|start) index/,
  order: /\b(?:sort|display) (?:order|weight)|heading level/,
  visibility:
    /^(?:show|hide) (?!brand)|\bnew (?:tab|window)$|\b(?:from|in) (?:\w+ )?(?:search|nav|menu|sitemap)|^(?:default|start) open/,
  editorialState: /^(?:is )?(?:archived|featured|draft|pinned)$/,
  color: /colou?r|farbe|hex|accent|b(?:ack)?g/,
  cssClass: /^(?:custom |extra )?class(?:e| name)?$/,
  forCode:
    /^(?!css (?:property|selector)$).*\b(?:(?:css(?: \w+)?|classname|icon(?: class| name)?|slug|heading tag|component name)$|canonical|json ?ld|aria label|focal point|gtm)/,

  // Content types
  menu: /\b(?:header|nav|navbar|navigation|menu)$/,
  footer: /\bfooter$/,
};

export type Meaning = keyof typeof MEANINGS;

/** Parts of a page's design. */
export const DESIGN_WORDS = wordSet(`hero banner section widget teaser carousel slider slide gallery wrapper
  accordion spacer divider header footer heading headline title text font button btn cta link image img thumbnail
  icon logo background bg overlay border sidebar modal nav breadcrumb`);

/** Those, and parts of a page whose names may also mean a thing, as in "solar_panel". */
export const PAGE_PART_WORDS = new Set([
  ...DESIGN_WORDS,
  ...wordSet(`block component module card tile bucket grid
  column row container panel tab picture photo video media navigation menu`),
]);

/** Last words that name running text. */
export const PROSE_WORDS =
  wordSet(`description desc summary excerpt abstract intro introduction lead lede standfirst
  content body copy text paragraph subtitle subheading subheadline subhead subtext tagline eyebrow kicker quote
  caption bio biography answer message blurb overview label rte html markdown wysiwyg richtext copyright`);

/** Last words that only say that a field holds text, so that the words before them are its name. */
export const TEXT_WORDS = wordSet("content copy text paragraph rte html markdown wysiwyg richtext");

/** Words that add nothing to a name. */
export const FILLER_WORDS =
  wordSet(`single multi line multiline textbox rich json field group modular global custom item
  list entry page blog post article main sub short long primary secondary featured cover detail info with and of to call action
  file asset url href external internal reference ref embed code snippet element collection data read learn more`);

/** Always about looks, where a field arranges a page. */
export const LOOKS =
  wordSet(`align alignment padding margin spacing gap animation transition opacity overlay theme
  variant layout template appearance background bg column ratio radius autoplay loop anchor thumbnail zoom limit`);

/** Looks on a banner, and facts on a product. */
export const PROPERTIES = wordSet(
  "color colour size width height style position direction speed delay interval mode id",
);

/** Words that say which half of a link or a picture a field is. */
export const PAIRING_WORDS =
  wordSet(`cta button btn link call to action text label title name caption copy url href target
  destination reference ref page entry internal external alt alternative tag image img`);

/** The commonest names in other languages. */
export const TRANSLATIONS: [string, RegExp][] = [
  ["title", /^(?:titel|titre|titulo|ue?berschrift)$/],
  ["description", /^(?:(?:kurz)?beschreibung|descripcion)$/],
  ["image", /^(?:bild|imagen)$/],
  ["layout", /^(?:ausrichtung|abstand|spalten|farbschema|alignement|alineacion)$/],
];

/** Words that narrow a name about looks, as in `mobile_padding`. */
export const QUALIFIERS = wordSet("is has top bottom full max min mobile desktop dark card content page");

/** The labels of the SEO texts at a page's end, by the last word of a field's name. */
export const SEO_LABELS = new Map([
  ["title", "SEO title"],
  ["description", "SEO description"],
  ["desc", "SEO description"],
  ["keyword", "Keywords"],
]);
