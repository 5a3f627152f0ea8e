import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Argothian Opportunist";

export default scenario(({ game, alice }) => {
  const first = alice.put("battlefield", "Powerstone", { token: true });
  const brute = alice.put("battlefield", "Gingerbrute");
  const ants = alice.put("battlefield", "Carrion Ants");
  alice.put("battlefield", "Forest");
  const bears = alice.put("hand", "Grizzly Bears");
  const ring = alice.put("hand", "Sol Ring");
  const opportunist = alice.put("hand", "Argothian Opportunist");

  alice.activate(first);
  expect(
    [first.is("artifact"), first.is("Powerstone"), alice.manaPool],
    "A Powerstone is an artifact that taps for {C}",
  ).toEqual([true, true, "{C}"]);
  expectIllegal(() => alice.cast(bears), "106.6", "That mana and a Forest can't cast Grizzly Bears");

  alice.activate(ants);
  game.resolveAll();
  expect([ants.power, alice.manaPool], "It does pay for a nonartifact creature's ability").toEqual([1, ""]);

  alice.addMana("{G}{G}{G}");
  alice.cast(opportunist);
  game.resolveAll();
  game.advanceTo("precombat main", alice);
  alice.activate(first);
  alice.activate(brute, { ability: 0 });
  game.resolveAll();
  expect(alice.manaPool, "It pays for an artifact's ability").toBe("");

  alice.activate(alice.card("Powerstone", "battlefield", 1));
  alice.cast(ring);
  game.resolveAll();
  expect([ring.zone, alice.manaPool], "And it casts an artifact spell").toEqual(["battlefield", ""]);
});
