import { expectIllegal, scenario } from "judgecall";

export const about = "Disrupt Decorum";

export default scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const decorum = alice.put("hand", "Disrupt Decorum");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const treason = carol.put("hand", "Act of Treason");

  alice.cast(decorum);
  game.resolveAll();
  game.advanceTo("beginning of combat", bob);
  bob.attack([bears, carol]);
  game.advanceTo("precombat main", carol);
  carol.cast(treason, { targets: [bears] });
  game.resolveAll();
  expectIllegal(() => carol.attack(), "508.1d", "Stolen by Carol after attacking, the Bears must attack for her too");
});
