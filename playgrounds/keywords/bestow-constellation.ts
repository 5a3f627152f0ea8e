import { expect, scenario } from "judgecall";

export const about = "Nyxborn Wolf";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Grim Guardian");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const aura = alice.put("hand", "Holy Strength");
  const wolf = alice.put("hand", "Nyxborn Wolf");
  const first = bob.put("hand", "Shock");
  const second = bob.put("hand", "Shock");

  alice.cast(aura, { targets: [bears] });
  bob.cast(first, { targets: [bears] });
  game.resolveAll();
  expect([aura.zone, bob.life], "The plain Aura never enters, and constellation doesn't trigger").toEqual([
    "graveyard",
    20,
  ]);

  alice.cast(wolf, { targets: [elves], using: "bestow" });
  bob.cast(second, { targets: [elves] });
  game.resolveAll();
  expect([wolf.is("Creature"), bob.life], "The bestow spell enters as a creature, and constellation triggers").toEqual([
    true,
    19,
  ]);
});
