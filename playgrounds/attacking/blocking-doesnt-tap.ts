import { expect, scenario } from "judgecall";

export const about = "Prodigal Pyromancer";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const pyromancer = bob.put("battlefield", "Prodigal Pyromancer");

  alice.attack(bears);
  bob.block([pyromancer, bears]);
  expect(pyromancer.tapped, "The Pyromancer is untapped after blocking").toBe(false);

  bob.activate(pyromancer, { targets: [bears] });
  game.resolveAll();
  game.advanceTo("postcombat main");
  expect(bears.zone, "Its ability and its combat damage together kill the Bears").toBe("graveyard");
});
