import { expect, scenario } from "judgecall";

export const about = "Nissa, Resurgent Animist";

export const thirdTime = scenario(({ game, alice }) => {
  alice.put("battlefield", "Nissa, Resurgent Animist");
  alice.setLibrary(["Llanowar Elves", "Elvish Mystic"]);

  for (let count = 0; count < 3; count++) {
    alice.put("battlefield", "Forest", { asEffect: true });
    game.resolve();
    alice.choose("G");
  }
  expect([alice.manaPool, alice.cards("hand")], "Three lands give three mana, but only one Elf").toEqual([
    "{G}{G}{G}",
    ["Llanowar Elves"],
  ]);
});

export const nothingFound = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Nissa, Resurgent Animist");
  bob.put("battlefield", "Psychogenic Probe");
  alice.setLibrary(["Shock", "Island", "Swamp"]);

  for (let count = 0; count < 2; count++) {
    alice.put("battlefield", "Forest", { asEffect: true });
    game.resolve();
    alice.choose("G");
  }
  expect(
    [alice.revealed.length, alice.library.length, game.question],
    "Alice reveals all three cards, and they go back with no say in their order",
  ).toEqual([3, 3, undefined]);
  expect(game.stack, "Psychogenic Probe sees no shuffle").toHaveLength(0);
});

export const usesTheStack = scenario(({ game, alice, bob }) => {
  const nissa = alice.put("battlefield", "Nissa, Resurgent Animist");
  bob.addMana("{U}");

  alice.play(alice.put("hand", "Forest"));
  expect(
    [game.stack[0]?.source, alice.manaPool],
    "The trigger is on the stack, and Alice has no mana from it yet",
  ).toEqual([nissa, ""]);
  bob.cast(bob.put("hand", "Stifle"));
  game.resolveAll();
  expect([game.question, alice.manaPool], "Bob Stifles it, and she gets none").toEqual([undefined, ""]);
});
