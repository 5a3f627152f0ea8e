import { expect, scenario } from "judgecall";

export const about = "Silkweaver Elite";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const ogre = alice.put("battlefield", "Gray Ogre");
  const first = alice.put("hand", "Silkweaver Elite");
  const second = alice.put("hand", "Silkweaver Elite");
  const unsummon = bob.put("hand", "Unsummon");
  const murder = bob.put("hand", "Murder");
  const shock = bob.put("hand", "Shock");

  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  alice.cast(bears);
  game.resolveAll();
  alice.cast(first);
  game.resolveAll();
  expect(alice.cards("library").length, "Bob bounced the Bears, and it counts though they are back").toBe(19);

  game.advanceTo("precombat main", alice);
  const before = alice.cards("library").length;
  bob.cast(murder, { targets: [giant] });
  bob.cast(shock, { targets: [ogre] });
  game.resolveAll();
  alice.cast(second);
  game.resolveAll();
  expect(before - alice.cards("library").length, "Two creatures destroyed still draw just one card").toBe(1);
});
