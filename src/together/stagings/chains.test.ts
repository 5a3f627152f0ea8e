import { expect, test } from "vitest";
import { card, told } from "../testing/ask.ts";

test("a source of mana that another card untaps is used again, and the mana is counted", () => {
  const rock = card("Bright Rock", "{2}", "Artifact", "{T}: Add {C}{C}.");
  const crank = card("Crank", "{1}", "Artifact", "{1}, {T}: Untap target artifact.");
  expect(told(rock, crank)).toMatch(/can tap Bright Rock for mana again.*costs 1 mana and makes 4/);
});

test("an attacker with vigilance is followed to an untap step that would hold it", () => {
  const stone = card("Heavy Stone", "{1}", "Artifact", "Creatures don't untap during their controllers' untap steps.");
  const guard = card("Tireless Guard", "{2}{W}", "Creature — Soldier", "Vigilance", "3/3");
  expect(told(stone, guard)).toContain("If Tireless Guard had no abilities, Tireless Guard would stay tapped");
});

test("additional land plays add up", () => {
  const more = (name: string) =>
    card(name, "{G}", "Enchantment", "You may play an additional land on each of your turns.");
  expect(told(more("Far Fields"), more("Wide Ways"))).toContain("3 lands in one turn");
});

test("a coin falls the way that shows something", () => {
  const text =
    "At the beginning of your upkeep, flip a coin. If you lose the flip, this artifact deals 3 damage to you.";
  const ward = card("Calm Air", "{W}", "Enchantment", "Prevent all damage that would be dealt to you.");
  expect(told(card("Risky Idol", "{0}", "Artifact", text), ward)).toMatch(/coin flip is lost.*prevents the 3 damage/);
});

test("what waits for itself or another creature to die is shown another card's token", () => {
  const text = "Whenever this creature or another creature dies, you gain 1 life.";
  const muster = card("Muster", "{W}", "Sorcery", "Create a 1/1 white Soldier creature token.");
  expect(told(card("Mourner", "{B}", "Creature — Cleric", text, "1/1"), muster)).toMatch(
    /Soldier token is destroyed.*gains 1 life/,
  );
});
