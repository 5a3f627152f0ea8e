import { expect, scenario } from "judgecall";

export const about = "Chimil, the Inner Sun";

export const notItself = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const chimil = alice.put("hand", "Chimil, the Inner Sun");
  const bears = alice.put("hand", "Grizzly Bears");
  const first = bob.put("hand", "Counterspell");
  const second = bob.put("hand", "Counterspell");

  alice.cast(chimil);
  bob.cast(first, { targets: [chimil] });
  game.resolveAll();
  expect(chimil.zone, "As a spell, Chimil is countered").toBe("graveyard");

  chimil.moveTo("battlefield");
  alice.cast(bears);
  bob.cast(second, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "On the battlefield, it protects the Bears").toBe("battlefield");
});
