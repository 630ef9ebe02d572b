import { TENT } from "../support/calls.ts";
import { expect, test } from "../support/test.ts";

test("Back returns to a page on which the skip link was used", async ({ agent, page }) => {
  await agent.open("/journal/kungsleden");
  await page.getByRole("link", { name: "Skip to the content" }).press("Enter");
  await page.getByRole("link", { name: "Shop", exact: true }).click();
  await expect(page.locator("h1")).toHaveText("The shop");
  await page.goBack();
  await expect(page.locator("h1")).toContainText("Kungsleden");
  expect(await agent.call("get_current_page")).toContain("# Kungsleden");
});

test("a product has labels and units in the page's language", async ({ page }) => {
  await page.goto("/shop/scree-walking-boots");
  await expect(page.locator(".intro .fact")).toHaveText("€199.00");
  await expect(page.locator(".facts")).toContainText(/Weight: 1,180 g\s.*Sizes \(EU\): 38/s);
  await page.goto(`/fr-fr${TENT}`);
  await expect(page.locator(".intro .fact")).toHaveText("389,00 €");
  await expect(page.locator(".facts")).toContainText(/Poids: 1\s480\sg\s.*printemps.*Garantie: 5\sans/s);
});

test("a page's metadata follows the router", async ({ agent, page, baseURL }) => {
  await agent.open("/shop");
  await page.getByRole("link", { name: "Ridgeline 2 tent" }).click();
  const canonical = page.locator('head link[rel="canonical"]');
  await expect(canonical).toHaveAttribute("href", baseURL + TENT);
  await expect(page.locator('head link[hreflang="fr-fr"]')).toHaveAttribute(
    "href",
    `${baseURL}/fr-fr${TENT}`,
  );
  await expect(page.locator('head meta[name="description"]')).toHaveAttribute("content", /two-person/);
  await expect(page.locator('head meta[property="og:title"]')).toHaveAttribute("content", "Ridgeline 2 tent");
  const data = JSON.parse(await page.locator('script[type="application/ld+json"]').innerText());
  expect(data).toMatchObject({ name: "Ridgeline 2 tent", url: baseURL + TENT });
  expect(data.mainEntity.offers).toMatchObject({ price: 389, priceCurrency: "EUR" });

  // It has no French text.
  await page.goto("/fr-fr/faq");
  await expect(canonical).toHaveAttribute("href", `${baseURL}/faq`);
  await expect(page.locator('head link[hreflang="fr-fr"]')).toHaveCount(0);
});

test("robots.txt names a sitemap of the public, canonical pages", async ({ request, baseURL }) => {
  expect(await (await request.get("/robots.txt")).text()).toContain(`\nSitemap: ${baseURL}/sitemap.xml\n`);
  const sitemap = await request.get("/sitemap.xml");
  expect(sitemap.headers()["content-type"]).toContain("xml");
  const paths = (await sitemap.text()).match(/(?<=<loc>http:\/\/[^/]+)\/[^<]*/g);
  expect(paths).toEqual(expect.arrayContaining(["/", TENT, "/faq", "/fr-fr/journal/sentier-des-douaniers"]));
  expect(paths).not.toContain("/fr-fr/faq");
  expect(paths).not.toContain("/journal/secret-bivouacs");
});
