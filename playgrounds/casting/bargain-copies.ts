import { expect, scenario } from "judgecall";

export const about = "Troublemaker Ouphe";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const thopter = alice.put("battlefield", "Ornithopter");
  for (let count = 0; count < 3; count++) bob.put("battlefield", "Sol Ring");
  const ouphe = alice.put("hand", "Troublemaker Ouphe");
  const clone = alice.put("hand", "Clone");

  alice.cast(ouphe, { paying: { bargain: 1 } });
  alice.choose(thopter);
  alice.activate(engine, { targets: [ouphe], ability: 2 });
  game.resolveAll();
  alice.choose("Sol Ring");
  alice.choose("Sol Ring");
  expect(bob.cards("exile").length, "The Ouphe and the copy of the spell were both bargained").toBe(2);

  alice.cast(clone);
  game.resolveAll();
  alice.choose(true);
  alice.choose(ouphe);
  expect([clone.name, bob.cards("battlefield")], "A Clone of the bargained Ouphe exiles nothing").toEqual([
    "Troublemaker Ouphe",
    ["Sol Ring"],
  ]);
});
