import { expect, scenario } from "judgecall";

export const about = "Managorger Hydra";

export const growsFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const hydra = alice.put("battlefield", "Managorger Hydra");

  bob.cast(bob.put("hand", "Gut Shot"), { targets: [hydra] });
  game.resolveAll();
  expect(
    [hydra.zone, hydra.toughness],
    "The Hydra is a 2/2 by the time Gut Shot deals its 1 damage, and survives",
  ).toEqual(["battlefield", 2]);
});
