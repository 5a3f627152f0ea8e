import { expect, scenario } from "judgecall";

export const about = "Manabarbs";

export default scenario(({ game, alice, bob }) => {
  alice.life = 1;
  const plains = alice.put("battlefield", "Plains");
  const passage = alice.put("hand", "Whitesun's Passage");
  const second = alice.put("battlefield", "Plains");
  bob.put("battlefield", "Manabarbs");

  alice.activate(plains);
  alice.activate(second);
  alice.cast(passage);
  expect(
    game.stack.map((item) => item.kind),
    "Alice responds to the triggers, using that mana",
  ).toEqual(["spell", "triggered", "triggered"]);
  game.resolve();
  expect(alice.life, "Her instant resolves first").toBe(6);
  game.resolveAll();
  expect(alice.life, "She survives the damage").toBe(4);
});
