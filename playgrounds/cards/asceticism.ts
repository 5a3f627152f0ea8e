import { expect, scenario } from "judgecall";

export const about = "Asceticism";

export const anyCreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const asceticism = alice.put("battlefield", "Asceticism");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.activate(asceticism, { targets: [bears] });
  game.resolveAll();
  bears.destroy();
  expect(bears.zone, "Alice's shield saves Bob's Bears").toBe("battlefield");
});
