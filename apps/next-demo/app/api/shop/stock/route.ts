// Stands for the commerce system that most shops have beside their CMS.

const UNITS = new Map(
  Object.entries({
    "FW-101": 14,
    "FW-102": 23,
    "FW-103": 31,
    "FW-104": 0,
    "FW-105": 3,
    "FW-106": 18,
    "FW-107": 42,
    "FW-108": 57,
    "FW-109": 6,
    "FW-110": 12,
  }),
);

/** `?sku=FW-101&sku=FW-102` gives the units of each, in order, and `null` for an unknown one. */
export function GET(request: Request): Response {
  const skus = new URL(request.url).searchParams.getAll("sku");
  return Response.json(skus.map((sku) => UNITS.get(sku) ?? null));
}
