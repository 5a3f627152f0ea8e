import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Goblin Surveyor";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Walking Sarcophagus");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const surveyor = alice.put("graveyard", "Goblin Surveyor");

  alice.attack(bears);
  game.advanceTo("postcombat main");
  expectIllegal(() => alice.activate(surveyor), "602.2", "At speed 2 Alice can't use the card in her graveyard");

  game.advanceTo("precombat main", alice);
  alice.attack(bears);
  game.advanceTo("precombat main", alice);
  alice.attack(bears);
  game.advanceTo("postcombat main");
  alice.activate(surveyor);
  game.resolveAll();
  expect(surveyor.zone, "At max speed it works from the graveyard").toBe("exile");
});
