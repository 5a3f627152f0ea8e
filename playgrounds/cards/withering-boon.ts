import { expect, scenario } from "judgecall";

export const about = "Withering Boon";

export const creatureSpells = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const boon = bob.put("hand", "Withering Boon");
  const bears = alice.put("hand", "Grizzly Bears");
  const courser = alice.put("hand", "Courser of Kruphix");
  const thopter = alice.put("hand", "Ornithopter");

  alice.cast(bears);
  expect(bob.canCast(boon, { targets: [bears] }), "The Boon could counter the Bears").toBe(true);
  game.resolveAll();
  alice.cast(courser);
  expect(bob.canCast(boon, { targets: [courser] }), "It could counter an enchantment creature").toBe(true);
  game.resolveAll();
  alice.cast(thopter);
  bob.cast(boon, { targets: [thopter] });
  game.resolveAll();
  expect(thopter.zone, "It counters an artifact creature").toBe("graveyard");
});
