import type { Page } from "@playwright/test";
import { expect, openPanel, test } from "../support/test.ts";

const answer = (page: Page) => page.getByRole("complementary").getByRole("status");
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test.beforeEach(async ({ agent, page }) => {
  await agent.open("/");
  await openPanel(page);
});

for (const viewport of [
  { width: 390, height: 720 },
  { width: 1366, height: 650 },
]) {
  test(`at ${viewport.width}x${viewport.height}, an answer comes into view and a click reads its link`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.getByLabel("query").fill("tent");
    await expect(button(page, "Call")).toBeInViewport({ ratio: 1 });
    await button(page, "Call").click();
    const link = answer(page).getByRole("link").first();
    await expect(link).toBeInViewport({ ratio: 1 });
    await link.click();
    await expect(answer(page)).toContainText("# Ridgeline 2 tent");
    await expect(answer(page).locator("code")).toBeInViewport({ ratio: 1 });
    await expect(answer(page)).toBeFocused();
    await expect(page).toHaveURL("/");
  });
}

test("on a phone, the panel fits, Close covers nothing, and focus stays off the site", async ({ page }) => {
  await page.setViewportSize({ width: 340, height: 700 });
  await button(page, "Light gear under €100").click();
  await expect(answer(page).locator("pre")).toBeVisible();
  const body = page.locator(".panel-body");
  expect(await body.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  const closeBottom = await button(page, "Close").evaluate((each) => each.getBoundingClientRect().bottom);
  expect((await body.boundingBox())?.y).toBeGreaterThanOrEqual(closeBottom);
  await button(page, "Close").press("Shift+Tab");
  await expect(page.locator(".site :focus")).toHaveCount(0);
});

test("the form offers the stack's types and fields as choices", async ({ page }) => {
  await page.getByLabel("contentstack_list_entries").check();
  const types = page.getByRole("combobox", { name: "contentType" });
  await expect(types.getByRole("option")).toHaveText(["", "page", "article", "product"]);
  await types.selectOption("product");
  await page.getByRole("combobox", { name: "sort" }).selectOption("-price");
  await button(page, "Add a filter").click();
  await page.getByRole("combobox", { name: "Field" }).selectOption("price");
  await page.getByLabel("Operator").selectOption("<");
  await page.getByLabel("Value").fill("46");
  await page.keyboard.press("Enter");
  await expect(answer(page).getByRole("link")).toHaveText([/Glowworm headlamp/, /Brook filter bottle/]);

  // An article has no price.
  await types.selectOption("article");
  await expect(page.getByLabel("Value")).toHaveCount(0);
});

test("choosing a type keeps a filter that fits it", async ({ page }) => {
  await page.getByLabel("query").fill("headlamp");
  await button(page, "Add a filter").click();
  await page.getByLabel("Field", { exact: true }).fill("price");
  await page.getByLabel("Operator").selectOption("<");
  await page.getByLabel("Value").fill("46");
  await page.getByRole("combobox", { name: "contentType" }).selectOption("product");
  await expect(page.getByRole("combobox", { name: "Field" })).toHaveValue("price");
  await button(page, "Call").click();
  await expect(answer(page).locator("code")).toContainText('"field": "price", "op": "lt", "value": 46');
});

test("input that is folded away serves one call, and none outlasts its page", async ({ page }) => {
  const sent = answer(page).locator("code");
  async function search(query: string): Promise<void> {
    await expect(answer(page).locator("pre")).toBeVisible();
    await page.getByLabel("query").fill(query);
    await page.getByLabel("query").press("Enter");
    await expect(sent).toContainText(query);
  }
  await button(page, "In French, with a typo").click();
  await search("stove");
  await expect(sent).not.toContainText("locale");

  const fold = page.getByText("Optional input");
  const locale = page.getByRole("combobox", { name: "locale" });
  await fold.click();
  await locale.selectOption("fr-fr");
  await fold.click();
  await search("tente");
  await expect(sent).toContainText("fr-fr");
  await search("quilt");
  await expect(sent).not.toContainText("locale");

  await fold.click();
  await locale.selectOption("fr-fr");
  await search("veste");
  await expect(locale).toHaveValue("fr-fr");
  await page.getByRole("link", { name: "Shop", exact: true }).click();
  await expect(locale).toHaveValue("");
  await expect(page.getByLabel("query")).toHaveValue("veste");
});

test("on a phone, a filter's controls have room for their text", async ({ page }) => {
  await page.setViewportSize({ width: 340, height: 700 });
  await button(page, "Light gear under €100").click();
  const row = page.getByRole("group", { name: "Filter 1" });
  await row.getByRole("combobox", { name: "Field" }).selectOption("weight_grams");
  await row.getByLabel("Operator").selectOption("is one of");
  await row.getByLabel("Value").fill("1180, 2340");
  const clipped = await row.locator("input, select").evaluateAll((controls: HTMLInputElement[]) =>
    controls.flatMap((control) => {
      const { clientWidth } = control;
      // Sized to its content, a control shows how much room its text needs.
      control.style.cssText = "field-sizing: content; width: max-content";
      const needed = control.clientWidth;
      control.style.cssText = "";
      return needed > clientWidth ? [control.value] : [];
    }),
  );
  expect(clipped).toEqual([]);
});

test("a search takes a list of phrasings, and a filter a list of values", async ({ page }) => {
  await page.getByLabel("query").fill("torch");
  await page.getByRole("combobox", { name: "contentType" }).selectOption("product");
  await button(page, "Add a filter").click();
  await page.getByRole("combobox", { name: "Field" }).selectOption("category");
  await page.getByLabel("Operator").selectOption("is one of");
  await page.getByLabel("Value").fill("accessories, sleep");
  await page.getByText("Optional input").click();
  await page.getByLabel("phrasings").fill("headlamp\nstove");
  await button(page, "Call").click();
  await expect(answer(page).getByRole("link")).toHaveText([/Glowworm headlamp/]);
});

test("each example finds what it promises", async ({ page }) => {
  const firstLinks = {
    "Ask a question": "/journal/first-long-walk",
    "Light gear under €100": "/shop/brook-filter-bottle",
    "In French, with a typo": "/fr-fr/journal/vanoise-ibex",
    "Newest walks in Europe": "/journal/alta-via-1",
  };
  for (const [example, href] of Object.entries(firstLinks)) {
    await button(page, example).click();
    await expect(answer(page).getByRole("link").first()).toHaveAttribute("href", href);
    await expect(answer(page)).not.toContainText("Nothing matches");
  }
  await button(page, "Read this page").click();
  await expect(answer(page)).toContainText("# Fernway Outfitters");
});

test("an answer names its call, stays with its tool, and outlasts a slower call and Close", {
  tag: "@assets",
}, async ({ page }) => {
  await button(page, "Ask a question").click();
  const link = answer(page).getByRole("link").first();
  await expect(link).toBeVisible();
  await page.getByLabel("contentstack_search_assets").check();
  await expect(answer(page)).toBeEmpty();
  await page.getByLabel("query").fill("brochure");

  // The call's request waits in the tab, in either mode, until it is let go.
  const held: (() => Promise<void>)[] = [];
  await page.route(/\/assets\?/, (route) => void held.push(() => route.continue()), { times: 1 });
  await button(page, "Call").click();
  await expect.poll(() => held.length).toBe(1);
  await button(page, "In French, with a typo").click();
  await expect(answer(page)).toContainText("Vanoise");
  await held[0]?.();
  await page.getByLabel("contentstack_search_assets").check();
  await expect(answer(page)).toContainText("Fernway gear guide");

  await page.getByLabel("contentstack_search_entries").check();
  await button(page, "Close").click();
  await openPanel(page);
  await expect(answer(page).locator("code")).toContainText(
    'contentstack_search_entries { "query": "bouqetins"',
  );
  await expect(answer(page)).toContainText("Vanoise");
});
