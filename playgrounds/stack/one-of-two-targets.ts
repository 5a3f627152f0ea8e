import { expect, scenario } from "judgecall";

export const about = "Electrolyze";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const elves = bob.put("battlefield", "Llanowar Elves");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const electrolyze = alice.put("hand", "Electrolyze");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(electrolyze, { targets: [elves, bears] });
  bob.cast(unsummon, { targets: [elves] });
  game.resolveAll();
  expect(bears.damage, "The Bears are dealt their 1 damage, not 2").toBe(1);
  expect(alice.cards("hand"), "Alice still draws").toEqual(["Wastes"]);
});
