import { expect, scenario } from "judgecall";

export const about = "Herald's Horn";

export const leftOnTop = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Herald's Horn");
  alice.choose("Bear");
  const bears = alice.put("library", "Grizzly Bears");

  game.advanceTo("upkeep", alice);
  game.resolve();
  alice.choose(false);
  expect([alice.library[0], alice.revealed], "Alice leaves the Bears on top, unrevealed").toEqual([
    "Grizzly Bears",
    [],
  ]);
  game.advanceTo("precombat main");
  expect(bears.zone, "She draws them in her draw step").toBe("hand");
});

export const noChosenType = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const horn = bob.put("battlefield", "Herald's Horn");
  bob.choose("Bear");
  const ring = alice.put("battlefield", "Sol Ring");
  const polymorph = alice.put("hand", "True Polymorph");
  const shintai = alice.put("hand", "Go-Shintai of Shared Purpose");
  const top = alice.put("library", "Go-Shintai of Shared Purpose");

  alice.cast(polymorph, { targets: [ring, horn] });
  game.resolveAll();
  game.advanceTo("upkeep", alice);
  expect(game.stack[0]?.source, "The copied Horn triggers in Alice's upkeep").toBe(ring);
  game.resolve();
  expect([game.question, top.zone], "She can't take the typeless creature on top").toEqual([undefined, "library"]);
  game.advanceTo("precombat main");
  alice.cast(shintai);
  expect(shintai.manaSpent, "A typeless creature spell costs its full four mana").toBe(4);
});

export const genericOnly = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Herald's Horn");
  alice.choose("Elf");
  const visionary = alice.put("hand", "Elvish Visionary");
  const elves = alice.put("hand", "Llanowar Elves");

  alice.cast(visionary);
  expect(visionary.manaSpent, "Elvish Visionary costs one mana instead of two").toBe(1);
  game.resolveAll();
  alice.cast(elves);
  expect(elves.manaSpent, "Llanowar Elves still cost {G}").toBe(1);
});
