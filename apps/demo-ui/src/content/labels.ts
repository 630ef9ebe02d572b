import type { ContentType, Field } from "@contentstack-webmcp/cda-queries";

// A schema's labels are written for editors, in one language. These are the visitor's.
const ENGLISH = new Map([["Sizes eu", "Sizes (EU)"]]);
const FRENCH = new Map(
  Object.entries({
    Author: "Auteur",
    "Weight grams": "Poids",
    Category: "Catégorie",
    Seasons: "Saisons",
    Features: "Points forts",
    Specs: "Caractéristiques",
    Materials: "Matériaux",
    Colours: "Coloris",
    "Warranty years": "Garantie",
    "Sizes eu": "Pointures (UE)",
    Care: "Entretien",
    Manual: "Notice",
  }),
);

function relabel(field: Field, labels: Map<string, string>): Field {
  return {
    ...field,
    display_name: labels.get(field.display_name ?? "") ?? field.display_name,
    schema: field.schema?.map((inner) => relabel(inner, labels)),
  };
}

export function withVisitorLabels(type: ContentType, locale: string): ContentType {
  const labels = locale.startsWith("fr") ? FRENCH : ENGLISH;
  return { ...type, schema: type.schema.map((field) => relabel(field, labels)) };
}
