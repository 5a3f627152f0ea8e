import { expect, scenario } from "judgecall";

export const about = "Grim Guardian";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Grim Guardian");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const aura = alice.put("hand", "Holy Strength");
  const satyr = alice.put("hand", "Nyxborn Rollicker");
  const first = bob.put("hand", "Shock");
  const second = bob.put("hand", "Shock");

  alice.cast(aura, { targets: [bears] });
  bob.cast(first, { targets: [bears] });
  game.resolveAll();
  expect([aura.zone, bob.life], "The Aura loses its target and never enters, so nothing triggers").toEqual([
    "graveyard",
    20,
  ]);

  alice.cast(satyr, { using: "bestow", targets: [elves] });
  bob.cast(second, { targets: [elves] });
  game.resolveAll();
  expect(
    [satyr.zone, satyr.is("creature"), bob.life],
    "The bestowed one enters as a creature and triggers constellation",
  ).toEqual(["battlefield", true, 19]);
});
