import { expect, scenario } from "judgecall";

export const about = "Apex Devastator";

export const oneAtATime = scenario(({ game, alice }) => {
  game.supplyMana();
  const [bears, giant, lions] = alice.setLibrary(["Grizzly Bears", "Hill Giant", "Savannah Lions", "Ornithopter"]);

  alice.cast(alice.put("hand", "Apex Devastator"));
  game.chooseFreely();
  game.resolve();
  alice.choose(true);
  expect(
    [game.stack[0]?.source, game.stack.length],
    "The Bears go on top of three more cascades and the Devastator",
  ).toEqual([bears, 5]);
  game.resolve();
  expect([bears.zone, giant.zone], "They resolve before the second cascade exiles anything").toEqual([
    "battlefield",
    "library",
  ]);
  game.resolve();
  alice.choose(true);
  game.resolve();
  expect([giant.zone, lions.zone], "The Giant resolves before the third does").toEqual(["battlefield", "library"]);
});

export const ownManaValue = scenario(({ game, alice }) => {
  game.supplyMana();
  const [, elf, angel, bears, leviathan] = alice.setLibrary([
    "Kozilek, Butcher of Truth",
    "Bloodbraid Elf",
    "Serra Angel",
    "Grizzly Bears",
    "Inkwell Leviathan",
  ]);

  alice.cast(alice.put("hand", "Apex Devastator"));
  game.chooseFreely();
  game.resolve();
  alice.choose(true);
  expect(elf.zone, "The first cascade passes ten-mana Kozilek and casts Bloodbraid Elf").toBe("stack");
  game.resolve();
  alice.choose(true);
  expect([angel.zone, bears.zone], "The Elf's own cascade passes the five-mana Angel and casts the Bears").toEqual([
    "library",
    "stack",
  ]);
  game.resolve();
  game.resolve();
  game.resolve();
  alice.choose(true);
  expect(leviathan.zone, "The Devastator's second cascade can still cast a nine-mana Leviathan").toBe("stack");
});
