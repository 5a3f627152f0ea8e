import { expect, scenario } from "judgecall";

export const about = "Ripples of Potential";

export const tokensAndChoicesReturn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const token = alice.put("battlefield", "Grizzly Bears", { token: true, counters: { "+1/+1": 1 } });
  const heart = alice.put("battlefield", "Coldsteel Heart", { counters: { charge: 1 } });
  alice.choose("G");
  const ripples = alice.put("hand", "Ripples of Potential");

  alice.cast(ripples);
  game.resolve();
  alice.choose([token, heart]);
  alice.choose([token, heart]);
  game.advanceTo("end", bob);
  expect([token.phasedOut, heart.phasedOut], "The token and Coldsteel Heart are phased out through Bob's turn").toEqual(
    [true, true],
  );
  game.advanceTo("upkeep", alice);
  expect([token.exists, token.phasedOut], "The token is back by Alice's upkeep").toEqual([true, false]);
  alice.activate(heart);
  expect(alice.manaPool, "The Heart still makes the color that she chose").toBe("{G}");
});
