import { expect, test } from "@playwright/test";
import { linkTo, Playground, script } from "./playground-page.ts";

test("a number, a list, an order, a division and a name can each be answered by clicking", async ({ page }) => {
  const open = async (body: string) => {
    const waiting = await Playground.at(page, linkTo(script(`game.supplyMana();\n${body}`)));
    await waiting.press("Answer it");
    return waiting;
  };

  let playground = await open(`alice.cast(alice.put("hand", "Endless One"));`);
  await playground.root.getByRole("spinbutton", { name: "Amount" }).fill("4");
  await playground.press("Done");
  await expect(playground.root).toContainText("casts Endless One with X = 4");

  playground = await open(`alice.put("library", "Island");\nalice.cast(alice.put("hand", "Opt"));\ngame.resolve();`);
  await playground.dock.getByRole("button", { name: "Island" }).click();
  await playground.press("Done");
  await expect(playground.root).toContainText("Alice draws Wastes");

  playground = await open(
    `alice.put("battlefield", "Soul Warden");\nalice.cast(alice.put("hand", "Elvish Visionary"));\ngame.resolve();`,
  );
  for (const name of [/Soul Warden/, /Elvish Visionary/]) {
    await playground.dock.getByRole("button", { name }).click();
  }
  await playground.press("Done");
  await expect(playground.root).toContainText(/puts Elvish Visionary's ability.*puts Soul Warden's ability/);

  playground = await open(`const maw = alice.put("battlefield", "Colossal Dreadmaw");
const bears = bob.put("battlefield", "Grizzly Bears");
alice.attack(maw);
bob.block([bears, maw]);
game.advanceTo("end of combat");`);
  await expect(playground.dock).toContainText("2 is lethal");
  await expect(playground.dock.getByRole("spinbutton", { name: "Bob" })).toHaveValue("4");
  for (const name of ["Bob: one fewer", "Grizzly Bears: one more", "Done"]) await playground.press(name);
  await expect(playground.root).toContainText("Bob loses 3 life");

  playground = await open(`alice.put("battlefield", "Booby Trap");`);
  const box = playground.dock.getByRole("combobox");
  await box.fill("Grizzly Bears");
  await playground.dock.getByRole("option", { name: "Grizzly Bears" }).click();
  await expect(playground.root).toContainText("chosen: Grizzly Bears");
});

test("a replacement shows the event before and after", async ({ page }) => {
  const body = `alice.put("battlefield", "Mana Reflection");\nalice.activate(alice.put("battlefield", "Forest"));`;
  const playground = await Playground.at(page, linkTo(script(body)));
  await expect(playground.root).toContainText(/Alice adds \{G\} from Forest.*Alice adds \{G\}\{G\} from Forest/);
});
