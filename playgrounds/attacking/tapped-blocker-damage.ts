import { expect, scenario } from "judgecall";

export const about = "Icy Manipulator";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const icy = alice.put("battlefield", "Icy Manipulator");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(bears);
  bob.block([giant, bears]);
  alice.activate(icy, { targets: [giant] });
  game.resolveAll();
  game.advanceTo("postcombat main");
  expect(bears.zone, "The tapped Giant still kills the Bears").toBe("graveyard");
});
