import { createRouteHandlers } from "@contentstack-webmcp/next";
import { pdfText } from "@contentstack-webmcp/pdf";
import { remoteMcp } from "@contentstack-webmcp/server/mcp";
import { optInTools } from "demo-ui/config";
import { config, settings } from "../../../../lib/content.ts";
import { kitRoute } from "../../../../lib/kit-route.ts";
import { stockFields } from "../../../../lib/stock.ts";

export const { GET, POST, OPTIONS } = createRouteHandlers({
  ...config,
  externalFields: settings.isDemoStack ? stockFields : undefined,
  fileText: pdfText(),
  tools: optInTools,
  customRoutes: { "/kit": kitRoute },
  mcp: remoteMcp(),
});
