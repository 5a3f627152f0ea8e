import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Jeering Homunculus";

export default scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const siege = alice.put("battlefield", "Invasion of Dominaria");
  alice.choose(bob);
  const jace = bob.put("battlefield", "Jace Beleren");
  const first = bob.put("hand", "Jeering Homunculus");
  const second = carol.put("hand", "Jeering Homunculus");

  game.advanceTo("precombat main", bob);
  bob.cast(first);
  game.resolve();
  bob.choose(bears);
  game.resolve();
  bob.choose(true);
  game.advanceTo("precombat main", carol);
  carol.cast(second);
  game.resolve();
  carol.choose(bears);
  game.resolve();
  carol.choose(true);
  game.advanceTo("beginning of combat", alice);
  expectIllegal(
    () => alice.attack([bears, jace]),
    "508.1d",
    "Goaded by both opponents, the Bears can't attack a planeswalker",
  );
  expectIllegal(() => alice.attack([bears, siege]), "508.1d", "They can't attack a battle either");

  alice.attack([bears, bob]);
  expect(bears.attacking, "Alice may pick either player, and picks Bob").toBe(true);
});
