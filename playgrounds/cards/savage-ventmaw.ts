import { expect, scenario } from "judgecall";

export const about = "Savage Ventmaw";

export const ventmawLeaves = scenario(({ game, alice }) => {
  const ventmaw = alice.put("battlefield", "Savage Ventmaw");

  alice.attack(ventmaw);
  game.resolveAll();
  ventmaw.destroy();
  game.advanceTo("end");
  expect(alice.manaPool, "The Ventmaw dies in combat, and Alice still has its mana in her end step").toBe(
    "{R}{R}{R}{G}{G}{G}",
  );
});
