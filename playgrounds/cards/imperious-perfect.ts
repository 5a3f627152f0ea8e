import { expect, scenario } from "judgecall";

export const about = "Imperious Perfect";

export const damageBecomesLethal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const perfect = alice.put("battlefield", "Imperious Perfect");
  const elves = alice.put("battlefield", "Llanowar Elves");

  bob.cast(bob.put("hand", "Gut Shot"), { targets: [elves] });
  game.resolveAll();
  expect(elves.zone, "As a 2/2, the Elves survive Gut Shot").toBe("battlefield");
  bob.cast(bob.put("hand", "Shock"), { targets: [perfect] });
  game.resolveAll();
  expect(elves.zone, "Without the Perfect, that damage kills them").toBe("graveyard");
});
