import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Laelia, the Blade Reforged";

export const faceUp = scenario(({ game, alice, bob }) => {
  const laelia = alice.put("battlefield", "Laelia, the Blade Reforged");
  const shock = alice.put("library", "Shock");

  alice.attack(laelia);
  game.resolveAll();
  expect([shock.zone, bob.canLookAt(shock)], "Bob can see the exiled Shock").toEqual(["exile", true]);
});

export const cascade = scenario(({ game, alice }) => {
  game.supplyMana();
  const laelia = alice.put("battlefield", "Laelia, the Blade Reforged");
  alice.setLibrary(["Forest", "Island", "Grizzly Bears", "Swamp"]);

  alice.cast(alice.put("hand", "Bloodbraid Elf"));
  game.resolveAll();
  alice.choose(true);
  expect(laelia.counters("+1/+1"), "Cascade goes through three cards, so Laelia gets three counters").toBe(3);
});

export const playedOnlyOnce = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const laelia = alice.put("battlefield", "Laelia, the Blade Reforged");
  bob.put("battlefield", "Rest in Peace");
  const shock = alice.put("library", "Shock");

  alice.attack(laelia);
  game.resolveAll();
  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  expect(
    [bob.life, shock.zone, alice.canCast(shock)],
    "Alice casts Shock and it is exiled again, but she can't cast it twice",
  ).toEqual([18, "exile", false]);
});

export const anyReason = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const laelia = alice.put("battlefield", "Laelia, the Blade Reforged");
  const forest = alice.put("graveyard", "Forest");
  const island = alice.put("graveyard", "Island");
  const ashiok = bob.put("battlefield", "Ashiok, Nightmare Weaver");

  alice.cast(alice.put("hand", "Treasure Cruise"), { helpers: [forest, island] });
  game.resolveAll();
  expect(laelia.counters("+1/+1"), "Delving two cards away gives Laelia one counter").toBe(1);
  game.advanceTo("precombat main", bob);
  bob.activate(ashiok, { ability: 0, targets: [alice] });
  game.resolveAll();
  expect(laelia.counters("+1/+1"), "Bob exiling three cards of Alice's library gives her one more").toBe(2);
});

export const normalTiming = scenario(({ game, alice }) => {
  const laelia = alice.put("battlefield", "Laelia, the Blade Reforged");
  const forest = alice.put("library", "Forest");

  alice.attack(laelia);
  game.resolveAll();
  expect(alice.canPlay(forest), "Alice can't play the exiled Forest during combat").toBe(false);
  game.advanceTo("postcombat main");
  expect(alice.canPlay(forest), "She can in her main phase").toBe(true);
  alice.play(alice.put("hand", "Island"));
  expectIllegal(() => alice.play(forest), "305.2b", "She can't once she has played another land");
});
