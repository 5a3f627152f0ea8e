import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { BANNER_PAGE, linkTo, Playground, script } from "./playground-page.ts";

test.use({ viewport: { width: 390, height: 844 } });

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a proof shows its board, story, rules and claims", async ({ page }) => {
    const playground = await Playground.at(page, BANNER_PAGE);
    await expect(playground.verdict).toContainText("Alice draws all the same.");
    await expect(playground.list("Alice's battlefield")).toContainText("Vanquisher's Banner");
    await expect(playground.list("Story")).toContainText("Bob casts Counterspell");
    await expect(playground.list("Story").getByRole("link").first()).toHaveAttribute(
      "href",
      /\/rules\/\d{3}\/#\d{3}\./,
    );
    await expect(playground.list("Claims")).toHaveText(/Alice draws all the same$/);
  });
});

test("the timeline steps by touch and key, and highlights what changed", async ({ page }) => {
  const playground = await Playground.at(page, BANNER_PAGE);
  await playground.press("Go to the start");
  await expect(playground.list("Alice's hand")).toContainText("Llanowar Elves");
  await page.keyboard.press("ArrowRight");
  await expect(playground.caption).toContainText("Alice casts Llanowar Elves");
  await expect(playground.list("The stack, top first").locator(".pg-changed")).toContainText("Llanowar Elves");
  await expect(playground.list("Alice's battlefield").locator(".pg-changed")).toHaveCount(0);

  await playground.goTo(/^Bob casts Counterspell/);
  await expect(playground.list("The stack, top first").getByRole("listitem")).toContainText([
    /Counterspell.*targeting Llanowar Elves/,
    /Vanquisher's Banner trigger/,
    /Llanowar Elves/,
  ]);
  await expect(playground.list("Story")).not.toContainText(/pass/);
  await playground.press("Show routine steps");
  await expect(playground.list("Story")).toContainText(/pass/);
});

test("a permanent shows its state, and how the layers made it", async ({ page }) => {
  const source = script(`alice.put("battlefield", "Vanquisher's Banner"); alice.choose("Elf");
    alice.put("battlefield", "Llanowar Elves", { tapped: true, counters: { "+1/+1": 2 } });`);
  const playground = await Playground.at(page, linkTo(source));
  await playground
    .list("Alice's battlefield")
    .getByRole("button", { name: /Llanowar Elves.*×2.*tapped.*4\/4/ })
    .click();
  const layers = playground.list("Why it is like this");
  await expect(layers.getByRole("listitem").first()).toContainText(/printed as.*1\/1/);
  await expect(layers).toContainText(/Vanquisher's Banner gives it \+1\/\+1.*Layer 7c/);
  await page.keyboard.press("Escape");
  await expect(layers).toHaveCount(0);
  await expect(playground.button(/^Llanowar Elves/)).toBeFocused();
});

test("a card says why it didn't trigger, and why it didn't die", async ({ page }) => {
  const source = script(`alice.put("battlefield", "Vanquisher's Banner"); alice.choose("Elf");
    alice.put("battlefield", "Llanowar Elves", { damage: 1 });`);
  const playground = await Playground.at(page, linkTo(source));
  await playground.touch("Alice's battlefield", "Llanowar Elves");
  await playground.press("Why didn’t this die?");
  await expect(playground.list("Why didn’t this die?")).toContainText(/only 1 damage.*toughness is 2.*704\.5g/);
  await playground.press("Why didn’t this trigger?");
  await expect(playground.list("Why didn’t this trigger?")).toContainText("has no triggered ability");
});

test("a game is played from an empty board by keyboard and clicks, each writing a line", async ({ page }) => {
  const playground = await Playground.at(page, "play/");
  await playground.press("Add a card for Alice");
  await page.keyboard.type("grizzly be");
  await page.getByRole("option", { name: "Grizzly Bears" }).waitFor();
  await page.keyboard.press("Enter");
  await playground.press("On the battlefield");
  await playground.addCard("Lightning Blot", "Bob", "Cast it");
  await playground.touch("Alice's battlefield", "Grizzly Bears");
  await playground.press(/^Resolve/);
  await expect(playground.list("Alice's graveyard")).toContainText("Grizzly Bears");

  await playground.press("Undo");
  await expect(playground.list("Alice's battlefield")).toContainText("Grizzly Bears");
  await playground.edit();
  expect(await playground.source()).toBe(
    script(`  game.supplyMana();
  const grizzlyBears = alice.put("battlefield", "Grizzly Bears");
  const lightningBolt = bob.put("hand", "Lightning Bolt");
  bob.cast(lightningBolt);
  bob.choose(grizzlyBears);`),
  );
});

test("among 200 permanents, any of four players can still add and play a card", async ({ page }) => {
  const source = script(`for (let n = 0; n < 200; n++) alice.put("battlefield", "Grizzly Bears");`);
  const playground = await Playground.at(page, linkTo(source.replace(/\}\);\n$/, "}, { players: 4 });")));
  await playground.press("What if…");
  await playground.addCard("Forest", "Dave", "On the battlefield");
  await playground.touch("Dave's battlefield", "Forest");
  await playground.press(/: Add/);
  await expect(playground.card("Dave's battlefield", "Forest")).toContainText("tapped");
});

test("a proof is changed midway, and what no longer applies reads as a changed outcome", async ({ page }) => {
  const playground = await Playground.at(page, BANNER_PAGE);
  await playground.goTo(/^Alice casts Llanowar Elves/);
  await playground.press("What if…");
  await playground.press(/^Resolve everything|^Resolve all/);
  await expect(playground.list("Alice's battlefield")).toContainText("Llanowar Elves");
  await expect(playground.verdict).toContainText("Now the rules don't allow what happened next");
  await expect(playground.verdict).toContainText("Your version");
  await expect(playground.dock).toContainText("The next move can't be made now");

  await playground.press("Leave it out");
  await expect(playground.list("Claims")).toContainText("No longer true: The Elves are countered");
  await playground.press("Reset");
  await expect(playground.verdict).toContainText(/Alice draws all the same.*This site's proof/);
});

test("an answer that the proof gave is changed without code", async ({ page }) => {
  const playground = await Playground.at(page, BANNER_PAGE);
  await playground.press("What if…");
  await playground.press("Change a choice");
  await playground.sheet.getByRole("button", { name: "Choose differently" }).click();
  await playground.root.getByRole("searchbox", { name: "Find an option" }).fill("gob");
  await playground.press("Goblin");
  await expect(playground.list("Claims")).toContainText("No longer true: Alice draws all the same");
  await expect(playground.verdict).toContainText("Alice no longer draws.");
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`every part fits a phone and passes axe, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const playground = await Playground.at(page, BANNER_PAGE);
    await playground.edit();
    await playground.paste((await playground.source()).replace('.toBe("graveyard")', '.toBe("exile")'));
    await playground.goTo(/^Bob casts Counterspell/);
    await playground.press("What if…");
    const check = async (within: string) => {
      const { violations } = await new AxeBuilder({ page }).include(within).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
    };
    await check(".pg");
    for (const name of ["Share", /^Vanquisher's Banner chosen/, /^Bob 20/, "Players and turn", "Add a card for Bob"]) {
      await playground.press(name);
      if (name === "Add a card for Bob") {
        await page.keyboard.type("isl");
        await playground.sheet.getByRole("option").first().waitFor();
      }
      await check("dialog[open]");
      await playground.press("Close");
    }
  });
}
