import { expect, scenario } from "judgecall";

export const about = "High Tide";

export const anyIsland = scenario(({ game, alice }) => {
  const tropical = alice.put("battlefield", "Tropical Island");
  alice.addMana("{U}");

  alice.cast(alice.put("hand", "High Tide"));
  game.resolveAll();
  alice.activate(tropical, { ability: 0 });
  expect(alice.manaPool, "Tropical Island, tapped for green, gives an extra blue").toBe("{U}{G}");
});

export const laterIsland = scenario(({ game, alice }) => {
  const island = alice.put("hand", "Island");
  alice.addMana("{U}");

  alice.cast(alice.put("hand", "High Tide"));
  game.resolveAll();
  alice.play(island);
  alice.activate(island);
  expect(alice.manaPool, "An Island played afterwards taps for two").toBe("{U}{U}");
});
