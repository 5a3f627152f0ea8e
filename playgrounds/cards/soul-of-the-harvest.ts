import { expect, scenario } from "judgecall";

export const about = "Soul of the Harvest";

export const copyOfAToken = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Soul of the Harvest");
  const token = bob.put("battlefield", "Grizzly Bears", { token: true });

  const clone = alice.put("battlefield", "Clone", { asEffect: true });
  game.chooseFreely(true, token);
  game.resolveAll();
  alice.choose(true);
  expect([clone.name, alice.cards("hand").length], "The Clone enters as the token Bears, and Alice draws").toEqual([
    "Grizzly Bears",
    1,
  ]);
});
