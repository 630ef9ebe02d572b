import { createContentstackTools } from "@contentstack-webmcp/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { captureConsole, listen, setUp } from "../../../test-support/index.ts";

const NO_ENTRY = "No entry was found";

describe.each(["direct", "proxy"])("in %s mode, on a French page", (mode) => {
  async function setUpTab() {
    const { cda, config, handler } = await setUp();
    const source = mode === "direct" ? config : { proxy: `${await listen(handler)}/api/contentstack` };
    const navigate = vi.fn();
    const tools = await createContentstackTools({
      ...source,
      navigate,
      tools: { contentstack_navigate: true },
    });
    vi.stubGlobal("location", new URL("https://site.test/fr-fr/about"));
    vi.stubGlobal("document", { documentElement: { lang: "fr-fr" } });
    onTestFinished(() => void vi.unstubAllGlobals());
    const open = async (url, context = {}, locale = undefined) => {
      const { content, isError } = await tools.at(-1).execute({ url, locale }, context);
      await new Promise((resolve) => setTimeout(resolve));
      return { text: content[0].text, isError, opened: navigate.mock.calls.flat() };
    };
    return { cda, open };
  }

  test.each([
    ["/fr/shop", "/fr-fr/shop"],
    ["/shop", "/fr-fr/shop"],
    ["/en/shop", "/shop"],
    ["about", "/fr-fr/about"],
    ["https://site.test/FR/Shop/?sort=price#top", "/fr-fr/shop?sort=price#top"],
    ["/fr/faq", "/fr-fr/faq"],
    ["#team", "/fr-fr/about#team"],
    ["?page=2", "/fr-fr/about?page=2"],
  ])("%s opens %s", async (url, path) => {
    expect(await (await setUpTab()).open(url)).toEqual({ text: `Opening ${path}`, opened: [path] });
  });

  test.each([
    ["/cart?step=2", "/cart?step=2"],
    ["https://site.test//other.example/x", "/other.example/x"],
    ["/journal/secret-bivouacs", "/journal/secret-bivouacs"],
  ])("%s, which no visible entry has, opens with a warning", async (url, path) => {
    const { open } = await setUpTab();
    expect(await open(url)).toEqual({ text: expect.stringContaining(NO_ENTRY), opened: [path] });
  });

  test.each([
    "not a url",
    "checkout",
    "/not a url",
    "//other.example",
    "https://other.example/about",
    "javascript:go()",
  ])("%s is refused", async (url) => {
    const { open } = await setUpTab();
    expect(await open(url)).toEqual({
      text: expect.stringContaining("Pass a path"),
      isError: true,
      opened: [],
    });
  });

  test("a path still opens while Contentstack fails", async () => {
    captureConsole("error");
    const { cda, open } = await setUpTab();
    cda.fail(401);
    expect(await open("/about")).toEqual({
      text: expect.stringContaining("could not be looked up"),
      opened: ["/about"],
    });
  });

  test("locale changes the language, and an unknown one opens nothing", async () => {
    const { open } = await setUpTab();
    expect(await open("/shop", {}, "xx")).toMatchObject({ isError: true, opened: [] });
    expect((await open("/shop", {}, "en")).opened).toEqual(["/shop"]);
  });

  test("a cancelled call opens nothing", async () => {
    const { open } = await setUpTab();
    expect(await open("/about", { signal: AbortSignal.abort() })).toMatchObject({
      isError: true,
      opened: [],
    });
  });
});
