import { expect, test } from "vitest";
import { card, told } from "../testing/ask.ts";

const hush = card("Hush Now", "{U}", "Instant", "Counter target activated or triggered ability.");

test("one card is cast in response to another, which then has no legal target", () => {
  const cloak = card("Mist Cloak", "{U}", "Instant", "Target creature gains shroud until end of turn.");
  const doom = card("Small Doom", "{B}", "Sorcery", "Destroy target creature. You gain 2 life.");
  expect(told(cloak, doom)).toMatch(
    /in response Bob casts Mist Cloak.*has shroud.*None of its effects happen\..*608\.2b/,
  );
});

test("a delayed trigger is waited for and answered", () => {
  const loan = card(
    "Short Loan",
    "{R}",
    "Sorcery",
    "Create a 4/4 red Giant creature token. Sacrifice it at the beginning of the next end step.",
  );
  expect(told(loan, hush)).toMatch(/end step begins.*Short Loan's trigger is countered\..*would be sacrificed/);
});

test("an ability that one card gives is used on the other", () => {
  const gift = card("Second Wind", "{2}", "Artifact", "Creatures you control have persist.");
  const seer = card("Moss Seer", "{G}", "Creature — Elf", "When ~ enters, you gain 3 life.", "2/2");
  expect(told(gift, seer)).toMatch(/Moss Seer returns to the battlefield.*-1\/-1 counter/);
});

test("a loop is gone round, and said to be one only if it leaves everything ready", () => {
  const tap = card("Deep Tap", "{2}", "Creature — Elf", "{T}: Add {G}{G}.", "1/1");
  const crank = (cost: string) => card("Crank", "{2}", "Artifact", `${cost}: Untap target creature.`);
  expect(told(tap, crank("{1}"))).toContain("Alice can repeat it again and again. A round costs 1 mana and makes 2.");
  expect(told(tap, crank("{3}"))).toContain("for as long as she can pay. A round costs 3 mana and makes 2.");
  expect(told(tap, crank("Pay 2 life"))).not.toContain("loop");
});

test("a card that staves off losing is tried at 1 life", () => {
  const ward = card("Last Ward", "{4}", "Enchantment", "You can't lose the game.");
  const jab = card("Cold Jab", "{B}", "Sorcery", "Target opponent loses 4 life.");
  expect(told(ward, jab)).toMatch(
    /is at 1 life\..*stays in the game at −3 life\. Without Last Ward, Bob would lose the game\./,
  );
});

test("a card without a mana cost is cast from suspend", () => {
  const late = card("Late Harvest", "", "Sorcery", "Suspend 2—{G}\nYou gain 6 life.");
  const blight = card("Blight Bell", "{2}", "Artifact", "Players can't gain life.");
  expect(told(late, blight)).toMatch(
    /in exile.*Alice can't gain life\. Without Blight Bell, Alice would gain 6 life\./,
  );
});

test("what needs an attacker is aimed at the other card as it attacks", () => {
  const snare = card("Pit Snare", "{W}", "Instant", "Exile target attacking creature.");
  const eel = card("Slick Eel", "{U}", "Creature — Fish", "Shroud", "2/1");
  expect(told(snare, eel)).toMatch(
    /^Bob attacks with Slick Eel, then Alice tries to cast Pit Snare.*has shroud.*702\.18a/,
  );
});

test("a token that one card makes is used beside the other", () => {
  const mint = card("Little Mint", "{3}", "Enchantment", "At the beginning of your upkeep, create a Treasure token.");
  const lock = card(
    "Rust Lock",
    "{2}",
    "Enchantment",
    "Activated abilities of artifacts your opponents control can't be activated.",
  );
  expect(told(mint, lock)).toContain("Alice can't tap the Treasure token for mana, because of Rust Lock.");
});

test("the order of two replacement effects is said to matter, with both results", () => {
  const more = card(
    "One More",
    "{G}",
    "Enchantment",
    "If you would gain life, you gain that much life plus 2 instead.",
  );
  const twice = card(
    "Twice Over",
    "{W}",
    "Enchantment",
    "If you would gain life, you gain twice that much life instead.",
  );
  const text = told(more, twice);
  expect(text).toContain("The order matters, and Alice chooses it");
  // The prop gains 5 life: (5 + 2) × 2 one way, and 5 × 2 + 2 the other (616.1). With neither it is 5.
  expect([...text.matchAll(/gains? (\d+) life/g)].map(([, life]) => life).toSorted()).toEqual(["12", "14", "5"]);
});

test("the order of arrival is said to matter only where it does", () => {
  const small = card("Small World", "{2}", "Enchantment", "All creatures have base power and toughness 1/2.");
  const large = card("Large World", "{2}", "Enchantment", "All creatures have base power and toughness 5/5.");
  const cheer = card("Cheer", "{2}", "Enchantment", "All creatures get +2/+0.");
  expect(told(small, large)).toMatch(/The order matters: here .* arrived later/);
  expect(told(small, cheer)).toMatch(/is 3\/2\..*613\.4b, 613\.4c/);
  expect(told(small, cheer)).not.toContain("order matters");
});
