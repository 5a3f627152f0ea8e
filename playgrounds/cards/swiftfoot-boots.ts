import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Swiftfoot Boots";

export const hasteMovesOn = scenario(({ game, alice }) => {
  game.supplyMana();
  const boots = alice.put("battlefield", "Swiftfoot Boots");
  const bears = alice.put("battlefield", "Grizzly Bears", { summoningSick: true });
  const giant = alice.put("battlefield", "Hill Giant", { summoningSick: true });

  alice.activate(boots, { targets: [bears] });
  game.resolve();
  expect(bears.has("haste"), "The new Bears have haste while they wear the Boots").toBe(true);

  alice.activate(boots, { targets: [giant] });
  game.resolve();
  expectIllegal(() => alice.attack(bears, giant), "302.6", "Once the Boots move on, the Bears can't attack");
  alice.attack(giant);
  expect(giant.attacking, "The Giant, which wears them now, can").toBe(true);
});
