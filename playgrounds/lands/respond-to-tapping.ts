import { expect, scenario } from "judgecall";

export const about = "Llanowar Elves";

export default scenario(({ game, alice, bob }) => {
  const elves = alice.put("battlefield", "Llanowar Elves");
  alice.put("battlefield", "Forest");
  const bears = alice.put("hand", "Grizzly Bears");
  bob.put("battlefield", "Mountain");
  const shock = bob.put("hand", "Shock");

  alice.cast(bears);
  bob.cast(shock, { targets: [elves] });
  game.resolveAll();
  expect([elves.zone, bears.zone], "The Elves die, but the spell that they paid for resolves").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
