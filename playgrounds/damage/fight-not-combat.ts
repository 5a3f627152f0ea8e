import { expect, scenario } from "judgecall";

export const about = "Prey Upon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rats = alice.put("battlefield", "Typhoid Rats");
  const prey = alice.put("hand", "Prey Upon");
  const angel = bob.put("battlefield", "Baneslayer Angel");

  alice.cast(prey, { targets: [rats, angel] });
  game.resolveAll();
  expect(
    [rats.zone, angel.zone, bob.life],
    "Deathtouch and lifelink work, and first strike doesn't save the Angel",
  ).toEqual(["graveyard", "graveyard", 25]);
});
