import { expect, scenario } from "judgecall";

export const about = "Pongify";

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pongify = alice.put("hand", "Pongify");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(pongify, { targets: [bears] });
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect([alice.cards("battlefield"), bob.cards("battlefield")], "With the Bears gone, nobody gets an Ape").toEqual([
    [],
    [],
  ]);
});

export const indestructible = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pongify = alice.put("hand", "Pongify");
  const myr = bob.put("battlefield", "Darksteel Myr");

  alice.cast(pongify, { targets: [myr] });
  game.resolveAll();
  expect(bob.cards("battlefield"), "Bob keeps the Myr and gets an Ape").toEqual(["Darksteel Myr", "Ape Token"]);
});
