import { expect, test } from "vitest";
import { card, told } from "../testing/ask.ts";

const monk = card("Quiet Monk", "{W}", "Creature — Monk", "Protection from green, protection from black", "2/2");

test("protection doesn't stop what neither targets nor deals damage, and does prevent untargeted damage", () => {
  const plague = card("Long Night", "{3}{B}", "Sorcery", "Exile all creatures.");
  const hail = card("Black Hail", "{B}", "Sorcery", "~ deals 4 damage to each creature.");
  expect(told(plague, monk)).toContain(
    "doesn't target Quiet Monk here or deal damage to it, so protection from black doesn't stop that.",
  );
  expect(told(hail, monk)).toContain(
    "Protection prevents the damage to Quiet Monk, even though Black Hail doesn't target it.",
  );
});

test("a refused target is told with the protection that refuses it", () => {
  const stab = card("Stab", "{B}", "Instant", "Exile target creature.");
  expect(told(stab, monk)).toContain("Quiet Monk has protection from black, so can't be targeted by Stab. (702.16b)");
});

test("indestructible doesn't save a creature with no toughness", () => {
  const statue = card("Statue", "{3}", "Artifact Creature — Golem", "Indestructible", "1/2");
  const wilt = card("Wilt Away", "{B}", "Instant", "Target creature gets -0/-3 until end of turn.");
  expect(told(statue, wilt)).toContain("Indestructible doesn't save Statue, because this isn't destruction.");
});

test("an event that only looks like the one that a card waits for is pointed out", () => {
  const eye = card("Jealous Eye", "{B}", "Enchantment", "Whenever a player draws a card, you gain 1 life.");
  const peek = card("Peek Ahead", "{U}", "Sorcery", "Put the top card of your library into your hand.");
  expect(told(eye, peek)).toContain(
    "Putting a card into a hand isn't drawing it, so Jealous Eye doesn't trigger for that. (121.5",
  );
});

test("a cost is doubled by nothing that doubles effects", () => {
  const sage = card("Old Sage", "{2}{G}", "Legendary Planeswalker — Jace", "+1: You gain 1 life.", "4");
  const spring = card(
    "Long Spring",
    "{G}",
    "Enchantment",
    "If an effect would put one or more counters on a planeswalker you control, it puts twice that many of those counters on it instead.",
  );
  const text = told(sage, spring);
  expect(text).toContain("Old Sage enters with 8 loyalty counters.");
  expect(text).toContain("That counter is put on as a cost, not by an effect, so Long Spring doesn't apply.");
});

test("a tax applies to an alternative cost, and a reduction only to generic mana", () => {
  const free = card(
    "Free Thought",
    "{3}{U}",
    "Sorcery",
    "You may pay 2 life rather than pay this spell's mana cost.\nScry 1.",
  );
  const toll = card("Toll Gate", "{2}", "Artifact", "Sorcery spells cost {2} more to cast.");
  const cheap = card("Market Day", "{2}", "Artifact", "Sorcery spells you cast cost {2} less to cast.");
  expect(told(free, toll)).toMatch(/Alice pays 2 mana for Free Thought.*Toll Gate still applies.*118\.9d/);
  expect(told(card("Glance", "{U}", "Sorcery", "Scry 1."), cheap)).toContain(
    "Glance still costs {U}, because Market Day reduces only generic mana.",
  );
});

test("an effect that began in an earlier layer outlasts its ability", () => {
  const tide = card("Tide Caller", "{U}", "Creature — Wizard", "All lands are Islands.", "1/1");
  const dull = card("Dull Day", "{U}", "Enchantment", "Creatures your opponents control lose all abilities.");
  expect(told(tide, dull)).toContain("Tide Caller's effect still applies, because it starts in layer 4");
});

test("a creature that dies with others still sees them go", () => {
  const mourner = card(
    "Mourner",
    "{B}",
    "Creature — Cleric",
    "Whenever another creature dies, you gain 2 life.",
    "1/1",
  );
  const quake = card("Last Bell", "{3}{W}", "Sorcery", "Destroy all creatures.");
  expect(told(mourner, quake)).toContain("Mourner leaves at the same time as the others, and still sees them go.");
});
