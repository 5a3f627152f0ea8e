import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Disrupt Decorum";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const prison = alice.put("battlefield", "Ghostly Prison");
  const decorum = alice.put("hand", "Disrupt Decorum");
  const again = alice.put("hand", "Disrupt Decorum");
  const disenchant = alice.put("hand", "Disenchant");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(decorum);
  game.resolveAll();
  game.advanceTo("beginning of combat", bob);
  bob.attack();
  expect(bears.attacking, "Bob declines to pay, and the goaded Bears stay home").toBe(false);

  game.advanceTo("precombat main", alice);
  alice.cast(disenchant, { targets: [prison] });
  game.resolveAll();
  alice.cast(again);
  game.resolveAll();
  game.advanceTo("beginning of combat", bob);
  expectIllegal(() => bob.attack(), "508.1d", "Without the Prison, goaded Bears have to attack");
});
