import { expect, scenario } from "judgecall";

export const about = "Sensei's Divining Top";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const top = alice.put("battlefield", "Sensei's Divining Top");
  const disenchant = bob.put("hand", "Disenchant");

  alice.activate(top, { ability: 1 });
  bob.cast(disenchant, { targets: [top] });
  game.resolveAll();
  expect(alice.cards("hand").length, "Alice still draws a card").toBe(1);
  expect(top.zone, "The Top stays in the graveyard").toBe("graveyard");
});
