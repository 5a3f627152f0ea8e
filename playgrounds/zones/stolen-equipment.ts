import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Act of Treason";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const splitter = bob.put("battlefield", "Bonesplitter", { attachedTo: bears });
  bob.put("battlefield", "Holy Strength", { attachedTo: bears });
  const actOfTreason = alice.put("hand", "Act of Treason");

  alice.cast(actOfTreason, { targets: [bears] });
  game.resolveAll();
  expect(bears.controller, "Alice controls the Bears").toBe(alice);
  expect(bob.cards("battlefield"), "Bob still controls the Equipment and the Aura").toEqual([
    "Bonesplitter",
    "Holy Strength",
  ]);
  expect([bears.power, bears.toughness], "Both still apply").toEqual([5, 4]);
  expectIllegal(() => alice.activate(splitter, { targets: [bears] }), "602.2", "Alice can't activate equip");
});
