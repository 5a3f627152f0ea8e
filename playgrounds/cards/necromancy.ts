import { expect, scenario } from "judgecall";

export const about = "Necromancy";

export const becomesAnAura = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const necromancy = alice.put("hand", "Necromancy");
  const angel = bob.put("graveyard", "Serra Angel");

  alice.cast(necromancy);
  game.resolve();
  expect([necromancy.zone, necromancy.is("Aura")], "Necromancy enters as a plain enchantment").toEqual([
    "battlefield",
    false,
  ]);
  game.resolve();
  expect(
    [necromancy.is("Aura"), angel.controller, necromancy.attachedTo, game.stack.length],
    "One resolution later it is an Aura on Alice's new Angel",
  ).toEqual([true, alice, angel, 0]);
  angel.destroy();
  expect(necromancy.zone, "Like any Aura, it goes to the graveyard when its creature dies").toBe("graveyard");
});

export const makesChoices = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const necromancy = alice.put("hand", "Necromancy");
  const automaton = bob.put("graveyard", "Adaptive Automaton");

  alice.cast(necromancy);
  game.resolveAll();
  alice.choose("Elf");
  expect([automaton.zone, automaton.is("Elf")], "Alice chooses the type for the Automaton that she returns").toEqual([
    "battlefield",
    true,
  ]);
});

export const protectionFromBlack = scenario(({ game, alice }) => {
  game.supplyMana();
  const necromancy = alice.put("hand", "Necromancy");
  const knight = alice.put("graveyard", "White Knight");

  alice.cast(necromancy);
  game.resolve();
  game.resolve();
  expect(
    [knight.zone, necromancy.zone],
    "The Knight returns, but Necromancy can't attach and goes to the graveyard",
  ).toEqual(["battlefield", "graveyard"]);
  game.resolve();
  expect(knight.zone, "Then Alice sacrifices the Knight").toBe("graveyard");
});

export const ownFlash = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end");
  const necromancy = alice.put("hand", "Necromancy");
  alice.put("graveyard", "Serra Angel");

  alice.cast(necromancy);
  game.resolveAll();
  expect(necromancy.zone, "Alice casts Necromancy in her end step").toBe("battlefield");
  game.advanceTo("upkeep", bob);
  expect(necromancy.zone, "She has to sacrifice it in the cleanup step").toBe("graveyard");
});

export const otherFlash = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end");
  alice.put("battlefield", "Leyline of Anticipation");
  const necromancy = alice.put("hand", "Necromancy");
  const angel = alice.put("graveyard", "Serra Angel");

  alice.cast(necromancy);
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  expect([necromancy.zone, angel.zone], "Cast through the Leyline, Necromancy and the Angel outlast the turn").toEqual([
    "battlefield",
    "battlefield",
  ]);
});
