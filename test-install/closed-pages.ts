import { expect } from "@playwright/test";
import type { Emulator } from "cda-emulator";

/** Only closed pages hold this word. */
export const MARKER = /zebra/i;

const API = "/api/contentstack";
const NAMES = ["one", "two", "three", "four"];
const OPEN_PAGE = "/journal/open-walk";

const uidOf = (folder: string, name: string): string => `${folder}_${name}`;

/** Fills folders that the site guards with articles, and adds an open one that refers to them. */
export function publishClosedPages(cda: Emulator, folders: string[]): void {
  const article = (uid: string, url: string, title: string) => ({
    uid,
    url,
    title,
    summary: `${title} is a ramble.`,
    date: "2026-01-01T00:00:00.000Z",
  });
  const closed = folders.flatMap((folder) =>
    NAMES.map((name) => article(uidOf(folder, name), `/${folder}/${name}`, `Zebra ${folder} ${name}`)),
  );
  for (const entry of closed) cda.publish("article", entry);
  const related = closed.map(({ uid }) => ({ uid, _content_type_uid: "article" }));
  cda.publish("article", { ...article("open_walk", OPEN_PAGE, "Open walk"), related });
}

/** A request, and what its answer must say, so that a mere failure does not pass for a secret kept. */
type Check = [request: Request, says: RegExp];

function toolChecks(url: string, folders: string[]): Check[] {
  type Call = [tool: string, route: string, input: Record<string, string>, says: RegExp];
  const missing = /No published page has that URL|No article entry has that uid/;
  const calls: Call[] = [
    ["search_entries", "search", { query: "ramble" }, /Open walk/],
    ["search_entries", "search", { query: "ramble", locale: "fr-fr" }, /Open walk/],
    ["list_entries", "entries", { contentType: "article", sort: "-date" }, /Open walk/],
    ["list_types", "content-types", { contentType: "article" }, /article/],
    ["get_entry_by_url", "entry-by-url", { url: OPEN_PAGE }, /Open walk/],
    ...folders.flatMap((folder): Call[] => [
      ["get_entry_by_url", "entry-by-url", { url: `/${folder}/three` }, missing],
      ["get_entry_by_url", "entry-by-url", { url: `/fr-fr/${folder}/two` }, missing],
      ["get_entry_by_uid", "entry", { contentType: "article", uid: uidOf(folder, "four") }, missing],
    ]),
  ];
  return calls.flatMap(([tool, route, input, says]): Check[] => {
    const params = { name: `contentstack_${tool}`, arguments: input };
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
    const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
    return [
      [new Request(`${url}${API}/${route}?${new URLSearchParams(input)}`), says],
      [new Request(`${url}${API}/mcp`, { method: "POST", body, headers }), says],
    ];
  });
}

function fileChecks(url: string, folders: string[]): Check[] {
  const open = ["/llms.txt", "/sitemap.md", `${API}/llms.txt`, `${API}/pages${OPEN_PAGE}.md`];
  const signIn = /\/login|\?sign-in/;
  return [
    ...open.map((path): Check => [new Request(url + path), /Open walk/]),
    ...folders.flatMap((folder): Check[] => [
      [new Request(`${url}${API}/pages/${folder}/one.md`), /not found/],
      [new Request(`${url}/${folder}/two`, { headers: { accept: "text/markdown" } }), signIn],
      [new Request(`${url}/${folder}/four.md`), signIn],
    ]),
  ];
}

/** Asks a new process for closed pages in every way: some at once while it is cold, and then each in turn. */
export async function expectNoLeak(url: string, folders: string[], { hasFiles = true } = {}): Promise<void> {
  const checks = [...toolChecks(url, folders), ...(hasFiles ? fileChecks(url, folders) : [])];
  async function check([request, says]: Check): Promise<void> {
    const label = `${request.url} ${await request.clone().text()}`;
    const response = await fetch(request.clone());
    const text = `${response.url}\n${await response.text()}`;
    expect.soft(text, label).not.toMatch(MARKER);
    expect.soft(text, label).toMatch(says);
  }
  // More at once could keep a small machine from answering its own visit in time, which is no evidence.
  await Promise.all(checks.filter((_, at) => at % 5 === 0).map(check));
  for (const each of checks) await check(each);
}
