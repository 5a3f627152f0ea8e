import { expect, scenario } from "judgecall";

export const about = "Sensei's Divining Top";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const top = alice.put("battlefield", "Sensei's Divining Top");
  const disenchant = bob.put("hand", "Disenchant");

  bob.cast(disenchant, { targets: [top] });
  alice.activate(top, { ability: 1 });
  game.resolveAll();
  expect(top.zone, "The Top is safe on top of Alice's library").toBe("library");
});
