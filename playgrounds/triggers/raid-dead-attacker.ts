import { expect, scenario } from "judgecall";

export const about = "Storm Fleet Spy";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const early = alice.put("hand", "Storm Fleet Spy");
  const spy = alice.put("hand", "Storm Fleet Spy");
  const jace = bob.put("battlefield", "Jace Beleren", { counters: { loyalty: 2 } });
  const shock = bob.put("hand", "Shock");

  alice.cast(early);
  game.resolveAll();
  expect(alice.cards("library").length, "Before any attack, the Spy draws nothing").toBe(20);

  alice.attack([bears, jace]);
  game.advanceTo("end of combat");
  bob.cast(shock, { targets: [bears] });
  game.advanceTo("postcombat main");
  alice.cast(spy);
  game.resolveAll();
  expect(
    [bears.zone, jace.zone, alice.cards("library").length],
    "The lone attacker and the planeswalker it attacked are both gone, and the Spy draws",
  ).toEqual(["graveyard", "graveyard", 19]);
});
