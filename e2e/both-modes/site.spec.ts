import type { Page } from "@playwright/test";
import { TENT, TOUR } from "../support/calls.ts";
import { expect, openPanel, test } from "../support/test.ts";

const answer = (page: Page) => page.getByRole("complementary").getByRole("status");

async function search(page: Page, query: string): Promise<void> {
  await page.getByLabel("query").fill(query);
  await page.keyboard.press("Enter");
}

test("the panel calls a tool from a form, and shows the answer with its size and time", async ({
  agent,
  page,
}) => {
  await agent.open("/");
  await openPanel(page);
  await search(page, "ibex");
  const text = await agent.call("search_entries", { query: "ibex" });
  await expect(answer(page).locator("pre")).toHaveText(text);
  await expect(answer(page)).toContainText(new RegExp(`${text.length} characters · \\d+ ms`));

  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Try the agent tools" })).toBeFocused();
});

test("the panel follows the page's tools", async ({ agent, page }) => {
  await agent.open(TENT);
  await openPanel(page);
  await expect(page.getByLabel("add_to_basket")).toBeVisible();
  await page.getByRole("link", { name: "Shop", exact: true }).click();
  await expect(page.getByLabel("add_to_basket")).toBeHidden();
  await expect(page.getByRole("radio")).toHaveCount((await agent.tools()).length);
});

test("a double click on Call adds to the basket once", async ({ agent, page }) => {
  await page.setViewportSize({ width: 1280, height: 1200 });
  await agent.open(TENT);
  await openPanel(page);
  await page.getByLabel("add_to_basket").check();
  const call = page.getByRole("button", { name: "Call", exact: true });
  // The second click comes after the answer, as a person's does.
  await call.click();
  await expect(answer(page)).toContainText("holds 1 ×");
  await call.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await call.press("Enter");
  await expect(answer(page)).toContainText("holds 2 ×");
  expect(await agent.call("add_to_basket")).toContain("holds 3 ×");
});

test("the panel's menus come after its first request has failed", async ({ agent, page }) => {
  await agent.open("/");
  const content = /\/(api\/contentstack|v3|agent)\//;
  await page.route(content, (route) =>
    route.fulfill({ status: 400, headers: { "access-control-allow-origin": "*" } }),
  );
  await openPanel(page);
  await search(page, "ibex");
  await expect(answer(page)).toContainText("Error");
  await expect(page.getByRole("textbox", { name: "contentType" })).toBeVisible();
  await page.unroute(content);
  await expect(page.getByRole("combobox", { name: "contentType" })).toBeVisible({ timeout: 20_000 });
});

test("a link to the current page leaves Back working", async ({ agent, page }) => {
  await agent.open("/");
  const shop = page.getByRole("link", { name: "Shop", exact: true });
  await shop.click();
  await expect(page).toHaveURL("/shop");
  await shop.click();
  await page.goBack();
  await expect(page).toHaveURL("/");
});

test("the tools know the category that a French page prints", async ({ agent, page }) => {
  const url = "/fr-fr/shop/drizzle-rain-jacket";
  await agent.open(url);
  await expect(page.locator(".facts")).toContainText("Catégorie: vêtements");
  expect(await agent.call("search_entries", { query: "vêtements", locale: "fr-fr" })).toContain(url);
  const filters = [{ field: "category", op: "eq", value: "vêtements" }];
  expect(await agent.call("list_entries", { contentType: "product", locale: "fr-fr", filters })).toContain(
    url,
  );
});

test("without WebMCP, the panel loads a polyfill on request and says so", async ({ plainPage }) => {
  await plainPage.goto(TENT);
  await openPanel(plainPage);
  await plainPage.getByRole("button", { name: "Load the polyfill" }).click();
  await expect(plainPage.getByText("A polyfill stands in for WebMCP")).toBeVisible();
  await expect(plainPage.getByRole("heading", { name: "Agent panel" })).toBeFocused();
  await search(plainPage, "ibex");
  await expect(answer(plainPage)).toContainText("Looking for ibex in the Vanoise");
  await plainPage.getByLabel("add_to_basket").check();
  await plainPage.getByRole("button", { name: "Call" }).click();
  await expect(plainPage.getByText("In your basket: 1")).toBeVisible();
});

test("the language switch opens the same page in French", async ({ agent, page }) => {
  await agent.open(TENT);
  await expect(page.locator("html")).toHaveAttribute("lang", "en-us");
  await page.getByRole("link", { name: "FR", exact: true }).click();
  await expect(page).toHaveTitle("Tente Ridgeline 2 | Fernway Outfitters");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr-fr");
});

test("a hidden page is not found, and the tools still work there", async ({ agent, page }) => {
  await agent.open("/journal/secret-bivouacs");
  await expect(page.locator("h1")).toHaveText("This path leads nowhere");
  expect(await agent.call("get_current_page")).toContain("No entry is published at this URL");
});

test("pages fit a phone", async ({ page }) => {
  await page.setViewportSize({ width: 340, height: 700 });
  for (const path of ["/", "/fr-fr/shop", TENT, "/journal/first-long-walk"]) {
    await page.goto(path);
    await expect(page.locator("h1")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(340);
  }
});

test("on a phone, a wide table shows every cell, with its heading", async ({ page }) => {
  await page.setViewportSize({ width: 340, height: 700 });
  await page.goto(TOUR.url);
  const table = page.locator("table").first();
  expect(await table.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  const label = await table
    .locator("td")
    .last()
    .evaluate((cell) => getComputedStyle(cell, "::before").content);
  expect(label).toContain(await table.locator("th").last().textContent());
});
