import { expect, scenario } from "judgecall";

export const about = "Forked Bolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("hand", "Forked Bolt");
  const elves = bob.put("battlefield", "Llanowar Elves");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(bolt, { targets: [elves, bears] });
  bob.cast(unsummon, { targets: [elves] });
  game.resolveAll();
  expect(bears.damage, "The Bears take only the 1 that they were given").toBe(1);
});
