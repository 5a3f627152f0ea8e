import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Lightning Greaves";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const greaves = alice.put("battlefield", "Lightning Greaves");
  const bears = alice.put("battlefield", "Grizzly Bears", { summoningSick: true });
  const giant = alice.put("battlefield", "Hill Giant", { summoningSick: true });

  alice.activate(greaves, { targets: [bears] });
  game.resolveAll();
  expect(bears.has("haste"), "The new Bears gain haste").toBe(true);

  alice.activate(greaves, { targets: [giant] });
  game.resolveAll();
  expectIllegal(() => alice.attack(bears, giant), "302.6", "Once the Greaves move on, the Bears can't attack");

  alice.attack(giant);
  expect(giant.attacking, "Only the Giant, which wears them now, attacks").toBe(true);
});
