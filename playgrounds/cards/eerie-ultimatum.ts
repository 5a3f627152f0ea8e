import { expect, scenario } from "judgecall";

export const about = "Eerie Ultimatum";

export const auras = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ultimatum = alice.put("hand", "Eerie Ultimatum");
  const pacifism = alice.put("graveyard", "Pacifism");
  const growth = alice.put("graveyard", "Wild Growth");
  const giant = alice.put("graveyard", "Hill Giant");
  bob.put("battlefield", "Grizzly Bears");
  const scout = bob.put("battlefield", "Gladecover Scout");
  const ring = bob.put("battlefield", "Sol Ring");

  alice.cast(ultimatum);
  game.resolve();
  alice.choose([pacifism, growth, giant]);
  expect(
    game.isLegal(() => alice.choose(giant)),
    "Pacifism can't enchant the Giant that returns with it",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose(ring)),
    "It can't enchant Sol Ring, which is no creature",
  ).toBe(false);
  alice.choose(scout);
  expect(pacifism.attachedTo, "Alice puts it on Bob's hexproof Scout").toBe(scout);
  expect(growth.zone, "Wild Growth has no land to enchant, and stays in the graveyard").toBe("graveyard");
});

export const chosenOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ultimatum = alice.put("hand", "Eerie Ultimatum");
  const bears = alice.put("graveyard", "Grizzly Bears");
  alice.put("graveyard", "Grizzly Bears");
  alice.put("graveyard", "Hill Giant");
  const cremate = bob.put("hand", "Cremate");

  alice.cast(ultimatum);
  expect([game.question, game.stack[0]?.targets], "Alice names no cards as she casts it").toEqual([undefined, []]);
  game.resolve();
  expect(
    game.isLegal(() => bob.cast(cremate, { targets: [bears] })),
    "Once she is choosing, Bob can't act",
  ).toBe(false);
  alice.choose([bears]);
  expect(alice.cards("battlefield"), "She picks just one of her two Bears, and it is back at once").toEqual([
    "Grizzly Bears",
  ]);
});
