import { expect, scenario } from "judgecall";

export const about = "Prey Upon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const knight = alice.put("battlefield", "Youthful Knight");
  const prey = alice.put("hand", "Prey Upon");
  const drake = bob.put("battlefield", "Wind Drake");

  alice.cast(prey, { targets: [knight, drake] });
  game.resolveAll();
  expect([knight.zone, drake.zone], "Despite first strike, the Knight dies along with the Drake").toEqual([
    "graveyard",
    "graveyard",
  ]);
});
