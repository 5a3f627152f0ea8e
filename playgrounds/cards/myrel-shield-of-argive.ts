import { expect, scenario } from "judgecall";

export const about = "Myrel, Shield of Argive";

export const whichAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Myrel, Shield of Argive");
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");
  const ring = bob.put("battlefield", "Sol Ring");
  const seal = bob.put("battlefield", "Seal of Fire");
  const copter = bob.put("battlefield", "Smuggler's Copter");
  const skeleton = bob.put("graveyard", "Reassembling Skeleton");
  const wraith = bob.put("hand", "Street Wraith");

  expect(
    [bob.canActivate(sorcerer), bob.canActivate(ring), bob.canActivate(seal)],
    "On Alice's turn Bob can't use his creature, his artifact or his enchantment",
  ).toEqual([false, false, false]);
  expect(bob.canActivate(copter), "Crew is an activated ability too, so he can't crew").toBe(false);
  expect(
    [bob.canActivate(skeleton), bob.canActivate(wraith)],
    "He can use the Skeleton in his graveyard, and cycle the Wraith",
  ).toEqual([true, true]);

  bob.put("battlefield", "Elvish Visionary", { asEffect: true });
  expect(game.stack, "A triggered ability has no colon, and still works").toHaveLength(1);
});
