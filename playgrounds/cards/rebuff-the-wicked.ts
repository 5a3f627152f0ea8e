import { expect, scenario } from "judgecall";

export const about = "Rebuff the Wicked";

export const permanentLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const electrolyze = bob.put("hand", "Electrolyze");

  bob.cast(electrolyze, { targets: [bears, alice] });
  alice.cast(alice.put("hand", "Rebuff the Wicked"), { targets: [electrolyze] });
  bob.cast(bob.put("hand", "Unsummon"), { targets: [bears] });
  game.resolveAll();
  expect(
    [alice.life, bob.cards("hand").length],
    "With the Bears gone, Electrolyze isn't countered: Alice takes 1 and Bob draws",
  ).toEqual([19, 1]);
});

export const permanentStays = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const electrolyze = bob.put("hand", "Electrolyze");

  bob.cast(electrolyze, { targets: [bears, alice] });
  alice.cast(alice.put("hand", "Rebuff the Wicked"), { targets: [electrolyze] });
  alice.cast(alice.put("hand", "Ranger's Guile"), { targets: [bears] });
  game.resolveAll();
  expect(
    [alice.life, bob.cards("hand").length],
    "Electrolyze, aimed at Alice and her now hexproof Bears, is still countered",
  ).toEqual([20, 0]);
});
