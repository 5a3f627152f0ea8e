import { expect, scenario } from "judgecall";

export const about = "Prey Upon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  const prey = alice.put("hand", "Prey Upon");
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.cast(prey, { targets: [dreadmaw, elves] });
  game.resolveAll();
  expect([elves.zone, bob.life], "The Dreadmaw fights a 1/1, and Bob takes nothing").toEqual(["graveyard", 20]);
});
