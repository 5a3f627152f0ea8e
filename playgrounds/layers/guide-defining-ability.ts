import { expect, scenario } from "judgecall";

export const about = "Godhead of Awe";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Godhead of Awe");
  alice.put("graveyard", "Forest");
  alice.put("graveyard", "Shock");
  const goyf = alice.put("hand", "Tarmogoyf");

  expect(goyf.power, "Tarmogoyf's ability works in Alice's hand, where it is 2/3").toBe(2);

  alice.cast(goyf);
  game.resolveAll();
  expect(goyf.toughness, "On the battlefield the older Godhead of Awe makes it 1/1").toBe(1);
});
