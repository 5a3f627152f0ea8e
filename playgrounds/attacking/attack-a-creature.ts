import { expect, scenario } from "judgecall";

export const about = "Prey Upon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const prey = alice.put("hand", "Prey Upon");
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.attack(giant);
  bob.block();
  game.advanceTo("postcombat main");
  expect([bob.life, elves.zone], "Bob doesn't block, so the Giant can't touch the Elves").toEqual([17, "battlefield"]);

  alice.cast(prey, { targets: [giant, elves] });
  game.resolveAll();
  expect(elves.zone, "A fight can").toBe("graveyard");
});
