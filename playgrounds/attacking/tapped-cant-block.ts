import { expectIllegal, scenario } from "judgecall";

export const about = "Icy Manipulator";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const icy = alice.put("battlefield", "Icy Manipulator");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.activate(icy, { targets: [giant] });
  game.resolveAll();
  alice.attack(bears);
  expectIllegal(() => bob.block([giant, bears]), "509.1a", "The tapped Giant can't block");
});
