import { expect, scenario } from "judgecall";

export const about = "Bronze Guardian";

export const wardAlreadyTriggered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const guardian = alice.put("battlefield", "Bronze Guardian");
  const ring = alice.put("battlefield", "Sol Ring");
  const disenchant = bob.put("hand", "Disenchant");

  bob.cast(disenchant, { targets: [ring] });
  guardian.destroy();
  game.resolve();
  expect([ring.has("ward"), game.question?.player], "Sol Ring has lost ward, but Bob is still asked to pay").toEqual([
    false,
    bob,
  ]);
  bob.choose(false);
  expect([disenchant.zone, ring.zone], "He doesn't, so Disenchant is countered").toEqual(["graveyard", "battlefield"]);
});

export const powerEverywhere = scenario(({ alice }) => {
  alice.put("battlefield", "Sol Ring");
  alice.put("battlefield", "Ornithopter");
  const guardian = alice.put("hand", "Bronze Guardian");

  expect(guardian.power, "In Alice's hand it has 2 power").toBe(2);
  guardian.moveTo("graveyard");
  expect(guardian.power, "It has 2 in her graveyard too").toBe(2);
});
