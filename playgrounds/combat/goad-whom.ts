import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Disrupt Decorum";

export default scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const decorum = alice.put("hand", "Disrupt Decorum");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const jace = carol.put("battlefield", "Jace Beleren");
  const frog = bob.put("hand", "Turn to Frog");

  alice.cast(decorum);
  game.resolveAll();
  game.advanceTo("beginning of combat", bob);
  bob.cast(frog, { targets: [bears] });
  game.resolveAll();
  expectIllegal(() => bob.attack(), "508.1d", "The Bears must attack, even after losing all abilities");
  expectIllegal(
    () => bob.attack([bears, alice]),
    "508.1d",
    "They can't attack Alice, who goaded them, while Carol is available",
  );
  expectIllegal(() => bob.attack([bears, jace]), "508.1d", "Carol's planeswalker won't do either");

  bob.attack([bears, carol]);
  expect(bears.attacking, "They attack Carol").toBe(true);
});
