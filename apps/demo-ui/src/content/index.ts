export { toRobotsTxt, toSitemapXml } from "./crawler-files.ts";
export { loadSite } from "./load-site.ts";
export { skuOf } from "./to-page.ts";
