import type { Card } from "./model.ts";

const ENGLISH = {
  skip: "Skip to the content",
  notFound: "This path leads nowhere",
  notFoundText: "There is no page at this address.",
  home: "Back to the start",
  add: "Add to basket",
  soldOut: "Out of stock",
  unitsInStock: "Units in stock:",
  inBasket: "In your basket:",
};

const FRENCH: typeof ENGLISH = {
  skip: "Aller au contenu",
  notFound: "Ce sentier ne mène nulle part",
  notFoundText: "Il n’y a pas de page à cette adresse.",
  home: "Retour au départ",
  add: "Ajouter au panier",
  soldOut: "Épuisé",
  unitsInStock: "Unités en stock :",
  inBasket: "Dans votre panier :",
};

/** The few words that do not come from Contentstack. */
export const wordsIn = (locale: string): typeof ENGLISH => (locale.startsWith("fr") ? FRENCH : ENGLISH);

/** A page's price or date, as its readers write it. */
export function formatFact({ price, date }: Card, locale: string): string {
  if (price) return price.text;
  // A stack's own locale codes need not be valid language tags.
  const language = locale.slice(0, 2);
  return date ? new Date(date).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" }) : "";
}
