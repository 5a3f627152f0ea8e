import { expect, scenario } from "judgecall";

export const about = "Thought-Stalker Warlock";

export const lostLifeAnyway = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const warlock = alice.put("hand", "Thought-Stalker Warlock");
  const sorcerer = alice.put("battlefield", "Prodigal Sorcerer");
  const bears = bob.put("hand", "Grizzly Bears");
  bob.put("hand", "Hill Giant");

  bob.put("battlefield", "Venerable Monk", { asEffect: true });
  game.resolveAll();
  sorcerer.dealDamage(bob, 1);
  expect(bob.life, "Bob has gained 2 life and lost 1").toBe(21);
  alice.cast(warlock);
  game.resolveAll();
  alice.choose(bears);
  expect(bears.zone, "He did lose life, so Alice picks what he discards").toBe("graveyard");
});
