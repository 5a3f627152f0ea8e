import { expect, scenario } from "judgecall";

export const about = "Stroke of Midnight";

export const tokenOrNot = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const myr = bob.put("battlefield", "Darksteel Myr");

  alice.cast(alice.put("hand", "Stroke of Midnight"), { targets: [bears] });
  bob.cast(bob.put("hand", "Unsummon"), { targets: [bears] });
  game.resolveAll();
  expect(
    [alice.cards("battlefield"), bob.cards("battlefield")],
    "With the Bears gone in response, nobody gets a Human",
  ).toEqual([[], ["Darksteel Myr"]]);

  alice.cast(alice.put("hand", "Stroke of Midnight"), { targets: [myr] });
  game.resolveAll();
  expect(bob.cards("battlefield"), "The indestructible Myr survives, and Bob gets a Human too").toEqual([
    "Darksteel Myr",
    "Human Token",
  ]);
});
