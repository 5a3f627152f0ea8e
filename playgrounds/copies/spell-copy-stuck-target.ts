import { expect, scenario } from "judgecall";

export const about = "Twincast";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const murder = alice.put("hand", "Murder");
  const blossomingDefense = bob.put("hand", "Blossoming Defense");
  const twincast = alice.put("hand", "Twincast");

  alice.cast(murder, { targets: [bears] });
  bob.cast(blossomingDefense, { targets: [bears] });
  game.resolve();
  alice.cast(twincast, { targets: [murder] });
  game.resolve();
  expect(
    game.stack.map((item) => item.targets),
    "With no legal target available, the copy keeps the illegal one",
  ).toEqual([[bears], [bears]]);

  game.resolveAll();
  expect(bears.zone, "Neither Murder resolves").toBe("battlefield");
});
