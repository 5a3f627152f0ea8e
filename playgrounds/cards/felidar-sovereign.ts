import { expect, scenario } from "judgecall";

export const about = "Felidar Sovereign";

export const checkedTwice = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  game.supplyMana();
  alice.put("battlefield", "Felidar Sovereign");
  alice.life = 39;
  const shock = bob.put("hand", "Shock");

  game.advanceTo("upkeep", alice);
  expect(game.stack, "At 39 life, nothing triggers").toHaveLength(0);
  alice.life = 40;
  game.advanceTo("end", bob);
  game.advanceTo("upkeep", alice);
  expect(game.stack, "At 40 in her next upkeep, the Sovereign triggers").toHaveLength(1);
  bob.cast(shock, { targets: [alice] });
  game.resolveAll();
  expect(game.over, "Shock in response takes her to 38, so she doesn't win").toBe(false);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, bob, carol }) => {
    game.startAt("end", carol);
    alice.put("battlefield", "Felidar Sovereign");
    bob.life = 40;

    game.advanceTo("upkeep", alice);
    game.resolve();
    expect(game.winners, "Their team has 40 life, so Alice and Bob win").toEqual([alice, bob]);
  },
  { format: "two-headed giant", players: 4 },
);
