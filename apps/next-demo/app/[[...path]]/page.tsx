import { toMarkdownPath } from "@contentstack-webmcp/next/middleware";
import { findPage } from "demo-ui";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { getSite } from "../../lib/content.ts";
import { withStock } from "../../lib/stock.ts";
import { RoutedView } from "../routed-view.tsx";

export default async function Page({ params }: { params: Promise<{ path?: string[] }> }): Promise<ReactNode> {
  const [{ path = [] }, site] = await Promise.all([params, getSite()]);
  const pathname = `/${path.join("/")}`;
  const page = await withStock(findPage(site, pathname) ?? notFound());
  return (
    <>
      <link rel="alternate" type="text/markdown" href={toMarkdownPath(pathname)} />
      <p hidden>For AI agents: /llms.txt lists this site's pages, and each has a markdown version.</p>
      <RoutedView frame={site.frame} page={page} />
    </>
  );
}
