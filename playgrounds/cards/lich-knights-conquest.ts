import { expect, scenario } from "judgecall";

export const about = "Lich-Knights' Conquest";

export const sacrificeAndReturn = scenario(({ game, alice }) => {
  game.supplyMana();
  const simulacrum = alice.put("battlefield", "Solemn Simulacrum");
  const companion = alice.put("battlefield", "Spirited Companion");
  alice.put("graveyard", "Grizzly Bears");

  alice.cast(alice.put("hand", "Lich-Knights' Conquest"));
  game.resolve();
  alice.choose([simulacrum, companion]);
  expect(
    [simulacrum.zone, game.stack.length],
    "The Simulacrum has died, but only the Conquest is on the stack",
  ).toEqual(["graveyard", 1]);
  alice.choose([simulacrum, companion]);
  game.chooseFreely();
  expect([simulacrum.zone, companion.zone], "The artifact creature and the enchantment creature both return").toEqual([
    "battlefield",
    "battlefield",
  ]);
  expect(game.stack, "Only then does its dies ability go on the stack, with the two enters abilities").toHaveLength(3);
});

export const sacrificeNothing = scenario(({ game, alice }) => {
  game.supplyMana();
  const ring = alice.put("battlefield", "Sol Ring");
  const bears = alice.put("graveyard", "Grizzly Bears");

  alice.cast(alice.put("hand", "Lich-Knights' Conquest"));
  game.resolve();
  alice.choose([]);
  expect([ring.zone, bears.zone], "Alice keeps Sol Ring, and returns nothing").toEqual(["battlefield", "graveyard"]);
});

export const notACost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const splitter = alice.put("battlefield", "Bonesplitter");
  const first = alice.put("hand", "Lich-Knights' Conquest");

  alice.cast(first);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [first] });
  game.resolveAll();
  expect(splitter.zone, "The Conquest is countered, and Alice has sacrificed nothing").toBe("battlefield");
  alice.cast(alice.put("hand", "Lich-Knights' Conquest"));
  game.resolve();
  alice.choose([splitter]);
  expect(splitter.zone, "She sacrifices Bonesplitter as a second one resolves").toBe("graveyard");
});
