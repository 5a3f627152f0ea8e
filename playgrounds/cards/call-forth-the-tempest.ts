import { expect, scenario } from "judgecall";

export const about = "Call Forth the Tempest";

export const whatCounts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ancients = bob.put("battlefield", "Indomitable Ancients");
  const ring = alice.put("hand", "Sol Ring");
  alice.setLibrary(["Grizzly Bears", "Weather the Storm"]);

  alice.cast(ring);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [ring] });
  game.resolveAll();
  alice.cast(alice.put("hand", "Call Forth the Tempest"));
  game.chooseFreely();
  game.resolveAll();
  game.chooseFreely(true);
  game.resolveAll();
  expect(alice.life, "Alice cascades into the Bears and Weather the Storm, which storm copies four times").toBe(35);
  expect(
    ancients.damage,
    "The damage is 5: one for the countered Ring, two for each cascaded spell, and none for the copies",
  ).toBe(5);
});

export const oneAtATime = scenario(({ game, alice }) => {
  game.supplyMana();
  const [bears, giant] = alice.setLibrary(["Grizzly Bears", "Hill Giant"]);

  alice.cast(alice.put("hand", "Call Forth the Tempest"));
  game.chooseFreely();
  game.resolve();
  alice.choose(true);
  expect(
    [game.stack[0]?.source, game.stack.length],
    "The Bears go on top of the second cascade and the Tempest",
  ).toEqual([bears, 3]);
  game.resolve();
  expect([bears.zone, giant.zone], "They resolve before the second cascade exiles anything").toEqual([
    "battlefield",
    "library",
  ]);
});

export const stillEight = scenario(({ game, alice }) => {
  game.supplyMana();
  const [, , colossus, wurm] = alice.setLibrary([
    "Bloodbraid Elf",
    "Grizzly Bears",
    "Maelstrom Colossus",
    "Pelakka Wurm",
  ]);

  alice.cast(alice.put("hand", "Call Forth the Tempest"));
  game.chooseFreely();
  game.resolveAll();
  game.chooseFreely(true);
  expect(
    alice.cards("battlefield").slice(0, 2),
    "The first cascade finds Bloodbraid Elf, whose own finds the Bears",
  ).toEqual(["Grizzly Bears", "Bloodbraid Elf"]);
  expect([colossus.zone, wurm.zone], "The second passes an eight-mana card and casts a seven-mana one").toEqual([
    "library",
    "battlefield",
  ]);
});
