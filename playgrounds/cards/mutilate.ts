import { expect, scenario } from "judgecall";

export const about = "Mutilate";

export const fixedOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const swamp = alice.put("battlefield", "Swamp");
  alice.put("battlefield", "Swamp");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.cast(alice.put("hand", "Mutilate"));
  bob.cast(bob.put("hand", "Boomerang"), { targets: [swamp] });
  game.resolveAll();
  expect(angel.toughness, "One of two Swamps is bounced in response, so the Angel gets just -1/-1").toBe(3);
  alice.play(swamp);
  expect(angel.toughness, "Replaying the Swamp changes nothing").toBe(3);
  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect(bears.toughness, "Bears that enter later aren't shrunk").toBe(2);
});
