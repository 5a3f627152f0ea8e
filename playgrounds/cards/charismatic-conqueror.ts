import { expect, scenario } from "judgecall";

export const about = "Charismatic Conqueror";

export const cantBeTapped = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Charismatic Conqueror");

  const ring = bob.put("battlefield", "Sol Ring", { asEffect: true });
  bob.activate(ring);
  game.resolveAll();
  expect(
    [game.question, alice.cards("battlefield").length],
    "Bob taps Sol Ring in response, so he has no choice and Alice gets a Vampire",
  ).toEqual([undefined, 2]);
  const bears = bob.put("battlefield", "Grizzly Bears", { asEffect: true });
  bears.destroy();
  game.resolveAll();
  expect([game.question, alice.cards("battlefield").length], "His Bears die in response, and she gets another").toEqual(
    [undefined, 3],
  );
});
