import { expect, test } from "vitest";
import { runScenario } from "../../scenario/run.ts";
import { ask, card, sourceWith, told } from "../testing/ask.ts";

const spark = card("Quick Spark", "{R}", "Instant", "~ deals 3 damage to any target.");
const flood = card("Great Flood", "{3}{W}", "Sorcery", "Destroy all creatures.");

/** What is told, once every script has been seen to pass as a reader would run it. */
function checked(...cards: Parameters<typeof ask>) {
  const { situations } = ask(...cards);
  for (const { script } of situations)
    expect(runScenario(script, { cards: sourceWith(cards), strict: true }).status, script).toBe("passed");
  return situations.map(({ title, outcome }) => `${title}. ${outcome}`).join("\n");
}

test("a chosen number matches the other card's mana value", () => {
  const censor = card(
    "Number Censor",
    "{W}",
    "Creature — Human",
    "As this creature enters, choose a number.\nSpells with mana value equal to the chosen number can't be cast.",
    "1/4",
  );
  expect(told(censor, spark)).toMatch(/choosing 1.*can't cast Quick Spark/);
});

test("a creature dodges a sweeper only if it stays away until that has resolved", () => {
  const nap = card(
    "Long Nap",
    "{W}",
    "Instant",
    "Exile target creature you control. At the beginning of the next end step, return it to the battlefield.",
  );
  const wink = card("Wink", "{W}", "Instant", "Exile target creature you control, then return it to the battlefield.");
  expect(told(nap, flood)).toMatch(/returns to the battlefield.*Without Long Nap, .* would be destroyed/);
  expect(told(wink, flood)).toContain("is back before Great Flood resolves");
});

test("a permanent is turned face up, even under split second", () => {
  const lurker = card("Lurker", "{G}", "Creature — Elf", "Hexproof\nMorph {G}", "1/1");
  const snap = card("Snap Shot", "{B}", "Instant", "Split second\nDestroy target creature.");
  expect(checked(lurker, snap)).toMatch(/turns Lurker face up.*split second doesn't stop it/);
});

test("a token that one card makes is the target of the other", () => {
  const nest = card("Nest", "{G}", "Sorcery", "Create a 1/1 green Insect creature token.");
  const vise = card("Vise", "{1}", "Artifact — Equipment", "Equipped creature gets +2/-1.\nEquip {1}");
  expect(checked(nest, vise)).toMatch(/targeting the new Insect token.*Insect token dies/);
});

test("a copy of an overloaded spell is overloaded", () => {
  const gust = card("Gust", "{U}", "Instant", "Tap target creature you don't control.\nOverload {3}{U}");
  const echo = card("Second Voice", "{R}", "Instant", "Copy target instant spell.");
  expect(told(gust, echo)).toContain("so it is overloaded too");
});

test("myriad is played at a table of four", () => {
  const mask = card("Many Masks", "{2}", "Artifact — Equipment", "Equipped creature has myriad.\nEquip {1}");
  const ox = card("Plain Ox", "{2}", "Creature — Ox", "", "2/2");
  expect(checked(mask, ox)).toMatch(/In a game of four.*two attacking 2\/2 token copies.*Carol.*Dave/);
});

test("a player's hexproof isn't their creatures'", () => {
  const halo = card("Small Halo", "{W}", "Enchantment", "You have hexproof.");
  expect(told(halo, spark)).toContain("doesn't cover the permanents");
});

test("a creature that returns itself from the graveyard makes a loop with a sacrifice", () => {
  const pit = card("Bone Pit", "{2}", "Artifact", "Sacrifice a creature: You gain 1 life.");
  const imp = card(
    "Stubborn Imp",
    "{B}",
    "Creature — Imp",
    "{B}: Return this card from your graveyard to the battlefield.",
    "1/1",
  );
  expect(told(pit, imp)).toContain("can repeat it for as long as she can pay");
});

test("a card that empties the library is tried with one that then wins", () => {
  const purge = card("Mind Purge", "{B}", "Instant", "Exile all cards from your library.");
  const seer = card(
    "Last Seer",
    "{U}",
    "Creature — Merfolk",
    "When this creature enters, scry 1. Then if your library has no cards in it, you win the game.",
    "1/1",
  );
  expect(told(purge, seer)).toMatch(/casts Mind Purge.*wins the game/);
});

test("of two cards that set a land's type, the later one wins", () => {
  const dust = card("Red Dust", "{R}", "Enchantment", "Nonbasic lands are Mountains.");
  const tide = card("High Water", "{U}", "Enchantment", "Nonbasic lands are Islands.");
  expect(told(dust, tide)).toMatch(/the later effect.*The order matters/);
});

test("ninjutsu returns the other card when it is unblocked", () => {
  const ninja = card("Quiet Ninja", "{3}{U}", "Creature — Ninja", "Ninjutsu {U}", "2/2");
  const ox = card("Plain Ox", "{2}", "Creature — Ox", "", "2/2");
  expect(checked(ninja, ox)).toMatch(/Plain Ox goes to Alice's hand.*Quiet Ninja enters tapped attacking/);
});
