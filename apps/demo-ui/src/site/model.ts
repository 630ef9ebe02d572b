export interface Link {
  title: string;
  href: string;
}

export interface Picture {
  url: string;
  alt: string;
}

export interface Price {
  /** As the page's readers write it. */
  text: string;
  amount: number;
  /** Left out if the config names none. */
  currency?: string;
}

export interface Card extends Link {
  summary: string;
  picture?: Picture;
  date?: string;
  price?: Price;
}

export interface Banner {
  heading: string;
  text: string;
  picture?: Picture;
  link?: Link;
}

export type Section =
  | ({ kind: "hero" | "cta" } & Banner)
  | { kind: "cards"; heading?: string; cards: Card[] }
  | { kind: "prose" | "facts"; html: string };

export interface Page extends Card {
  uid: string;
  /** The language of the text, which differs from the edition's where there is no translation. */
  locale: string;
  /** The URL of this page in each edition. */
  translations: Record<string, string>;
  /** Of those, the editions that have a text of their own. */
  alternates: Record<string, string>;
  /** The URL of the edition whose text this is. */
  canonical: string;
  updatedAt?: string;
  noindex?: boolean;
  sku?: string;
  inStock?: boolean;
  /** Known only to a demo that has a shop service. */
  unitsInStock?: number;
  sections: Section[];
}

/** The site in one language. */
export interface Edition {
  locale: string;
  home: string;
  menu: Link[];
}

/** What surrounds every page. */
export interface Frame {
  name: string;
  /** Where the site is served. */
  url: string;
  editions: [Edition, ...Edition[]];
}

export interface Site {
  frame: Frame;
  pages: Page[];
}

export const editionAt = ({ editions }: Frame, path: string): Edition =>
  editions.find(({ home }) => `${path}/`.startsWith(`${home}/`)) ?? editions[0];

export const toAbsolute = ({ url }: Frame, path: string): string => new URL(path, url).href;

const toPathKey = (path: string): string => new URL(path, "http://site").pathname.replace(/\/+$/, "");

export const findPage = ({ pages }: Site, path: string): Page | undefined =>
  pages.find(({ href }) => toPathKey(href) === toPathKey(path.replace(/^\/+/, "/")));
