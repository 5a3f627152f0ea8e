import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Disrupt Decorum";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const jace = alice.put("battlefield", "Jace Beleren");
  const decorum = alice.put("hand", "Disrupt Decorum");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const assault = bob.put("hand", "Relentless Assault");

  alice.cast(decorum);
  game.resolveAll();
  game.advanceTo("beginning of combat", bob);
  expectIllegal(() => bob.attack(), "508.1d", "With only Alice to attack, staying home is still illegal");

  bob.attack([bears, alice], [giant, jace]);
  expect([bears.attacking, giant.attacking], "Attacking her or her planeswalker is fine").toEqual([true, true]);

  game.advanceTo("postcombat main");
  bob.cast(assault);
  game.resolveAll();
  game.advanceTo("beginning of combat");
  expectIllegal(() => bob.attack(), "508.1d", "In an extra combat they must attack again");
});
