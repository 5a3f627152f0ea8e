import { expect, test } from "@playwright/test";
import { BANNER_PAGE, linkTo, Playground, script } from "./playground-page.ts";

test("Monaco knows the API and the cards, and marks lines", async ({ page }) => {
  const playground = await Playground.at(page, BANNER_PAGE);
  await playground.edit();
  await playground.press(/^Bob casts Counterspell/);
  const highlighted = await playground.root.locator(".pg-current-line").boundingBox();
  const cast = await playground.root.locator(".view-line", { hasText: "bob.cast" }).boundingBox();
  expect(highlighted?.y).toBe(cast?.y);

  await playground.paste(script('expect(alice.life, "Alice is hurt").toBe(19);\nalice.put("pocket", "Island");'));
  await expect
    .poll(() => playground.markers())
    .toEqual(
      expect.arrayContaining([
        `4: "Alice is hurt" doesn't hold: expected 19, actual 20.`,
        expect.stringMatching(/^5: Argument of type '"pocket"' is not assignable/),
      ]),
    );

  await playground.paste(script(""));
  await playground.root.locator(".view-line").nth(3).click();
  const suggestions = page.locator(".suggest-widget");
  await page.keyboard.type("game.resolveA");
  await expect(suggestions).toContainText("resolveAll");
  await page.keyboard.press("Enter");
  await page.keyboard.type('(); bob.put("hand", "Llanowar El');
  await expect(suggestions).toContainText("Llanowar Elves");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Control+Enter");
  await expect(playground.list("Bob's hand")).toContainText("Llanowar Elves");
  await expect.poll(() => playground.markers()).toEqual([]);

  await playground.root
    .locator(".view-line")
    .getByText("resolveAll")
    .hover({ position: { x: 80, y: 8 } });
  await expect(page.locator(".monaco-hover", { hasText: "resolveAll" })).toContainText(/stack/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(playground.button("Run")).toBeFocused();
});

test("a name computed as the script runs is fetched, and a script's own card is compiled", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  let playground = await Playground.at(page, linkTo(script('bob.put("hand", ["Counter", "spell"].join(""));')));
  await expect(playground.list("Bob's hand")).toContainText("Counterspell");
  expect(requests.filter((url) => url.includes("compiler"))).toEqual([]);

  const own = (text: string): string =>
    script(
      `defineCard({ name: "Test Drake", manaCost: "{U}", typeLine: "Creature — Drake", text: "${text}", power: 2, toughness: 1 });
      expect(alice.put("battlefield", "Test Drake").has("flying"), "It flies").toBe(true);`,
      "defineCard, expect, scenario",
    );
  playground = await Playground.at(page, linkTo(own("Flying")));
  await expect(playground.verdict).toHaveText(/^It flies\./);
  playground = await Playground.at(page, linkTo(own("Juggle the moon.")));
  await expect(playground.verdict).toContainText("The engine can't play this");
  await expect(playground.root.getByRole("alert")).toContainText(/juggle the moon/i);
});

test("an official card that the engine can't read is refused with its words @data", async ({ page }) => {
  const playground = await Playground.at(page, "play/?card=Chaos%20Orb");
  await expect(playground.verdict).toContainText("The engine can't play this");
  await expect(playground.root.getByRole("alert")).toContainText(/Chaos Orb.*(flip|battlefield)/i);
});

test("accepting a suggestion keeps the closing quote, and imports what it needs", async ({ page }) => {
  const playground = await Playground.at(page, "play/");
  await playground.edit();
  await playground.paste(script(""));
  await playground.root.locator(".view-line").nth(3).click();
  for (const [typed, offered] of [
    ['alice.put("gra', "graveyard"],
    ['", "Island"); defineC', "defineCard"],
  ]) {
    await page.keyboard.type(typed);
    await expect(page.locator(".suggest-widget .focused")).toContainText(offered);
    await page.keyboard.press("Enter");
    if (offered === "graveyard") expect(await playground.source()).toBe(script('alice.put("graveyard")'));
  }
  expect(await playground.source()).toBe(
    script('alice.put("graveyard", "Island"); defineCard', "defineCard, expect, scenario"),
  );
});
