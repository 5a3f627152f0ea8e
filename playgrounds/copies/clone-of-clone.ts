import { expect, scenario } from "judgecall";

export const about = "Clone";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = bob.put("battlefield", "Craw Wurm");
  bob.put("battlefield", "Clone");
  bob.choose(true);
  const unsummon = bob.put("hand", "Unsummon");
  const clone = alice.put("hand", "Clone");

  bob.cast(unsummon, { targets: [wurm] });
  game.resolveAll();
  alice.cast(clone);
  game.resolveAll();
  alice.choose(true);
  expect([clone.name, clone.power, clone.toughness], "A Clone of Bob's Clone is a Craw Wurm too").toEqual([
    "Craw Wurm",
    6,
    4,
  ]);
});
