import { expect, scenario } from "judgecall";

export const about = "Unleash Fury";

export const doubling = scenario(({ game, alice }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const wall = alice.put("battlefield", "Wall of Stone", { counters: { "-1/-1": 2 } });

  alice.cast(alice.put("hand", "Unleash Fury"), { targets: [giant] });
  game.resolveAll();
  expect([giant.power, giant.toughness], "The 3/3 Giant gets +3/+0").toEqual([6, 3]);
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [giant] });
  game.resolveAll();
  expect(giant.power, "A later Giant Growth isn't doubled, so it has 9 power").toBe(9);

  alice.cast(alice.put("hand", "Unleash Fury"), { targets: [wall] });
  game.resolveAll();
  expect(wall.power, "A Wall with -2 power goes to -4").toBe(-4);
});
