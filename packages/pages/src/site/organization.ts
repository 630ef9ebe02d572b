import { isObject, toArray } from "@contentstack-webmcp/cda-queries/internal";
import { escapeMarkdown } from "@contentstack-webmcp/serializers/internal";

const ORGANIZATION = /Organi[sz]ation|Corporation|Business|Store|NGO/;

/** The schema.org properties that a visitor might ask about. */
const LABELS = {
  name: "Name",
  legalName: "Legal name",
  description: "About",
  telephone: "Phone",
  faxNumber: "Fax",
  email: "Email",
  address: "Address",
  contactPoint: "Contact",
  openingHours: "Opening hours",
  openingHoursSpecification: "Opening hours",
  foundingDate: "Founded",
  vatID: "VAT ID",
  sameAs: "Also at",
};

/** A value such as a `PostalAddress` as one line. Its parts are labelled where they have a label. */
function toLine(value: unknown): string {
  if (Array.isArray(value)) return value.map(toLine).join(value.some(isObject) ? "; " : ", ");
  if (!isObject(value)) return String(value ?? "").replace(/^(https?:\/\/schema\.org\/|mailto:|tel:)/, "");
  const parts = Object.entries(value).filter(([key, part]) => key[0] !== "@" && part);
  const labelOfPart = (key: string): string =>
    key === "telephone" || key === "email" ? `${LABELS[key]}: ` : "";
  return parts.map(([key, part]) => labelOfPart(key) + toLine(part)).join(", ");
}

/** schema.org has hundreds of kinds of business, so one with a phone number counts whatever its type. */
function findOrganizations(data: unknown): Record<string, unknown>[] {
  return toArray(data)
    .filter(isObject)
    .flatMap((item) => {
      const type = String(item["@type"]);
      const isOne = ORGANIZATION.test(type) || (item.telephone && type !== "Person");
      return isOne ? [item] : [item["@graph"], item.publisher].flatMap(findOrganizations);
    });
}

/** Lines of markdown on the organizations in a JSON-LD script. One that is not JSON has none. */
export function describeOrganizations(json: string): string[] {
  try {
    return findOrganizations(JSON.parse(json)).flatMap((organization) =>
      Object.entries(LABELS).flatMap(([key, label]) =>
        organization[key] ? escapeMarkdown(`${label}: ${toLine(organization[key])}`) : [],
      ),
    );
  } catch {
    return [];
  }
}
