import { expect, scenario } from "judgecall";

export const about = "Crippling Fear";

export const lockedIn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const wurm = bob.put("battlefield", "Craw Wurm");

  alice.cast(alice.put("hand", "Crippling Fear"));
  game.resolveAll();
  alice.choose("Bear");
  expect(
    bob.put("battlefield", "Hill Giant", { asEffect: true }).power,
    "A Giant that enters later keeps its size",
  ).toBe(3);
  bob.put("battlefield", "Maskwood Nexus");
  expect([wurm.is("Bear"), wurm.power], "The Wurm becomes a Bear, and stays shrunk").toEqual([true, 3]);
  bob.cast(bob.put("hand", "Serpentine Ambush"), { targets: [bears] });
  game.resolveAll();
  expect([bears.is("Bear"), bears.power], "The Bears become a 5/5 Serpent, and don't start shrinking").toEqual([
    false,
    5,
  ]);
});

export const noTimeAfterChoice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const lions = bob.put("battlefield", "Savannah Lions");
  const growth = bob.put("hand", "Giant Growth");

  alice.cast(alice.put("hand", "Crippling Fear"));
  expect([game.question, bob.canCast(growth)], "No type is named while Bob can still respond").toEqual([
    undefined,
    true,
  ]);
  game.resolve();
  expect(bob.canCast(growth), "Once it is resolving, he can't").toBe(false);
  alice.choose("Bear");
  expect(lions.zone, "Alice names Bear, and the Lions die at once").toBe("graveyard");
});

export const realType = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thopter = bob.put("battlefield", "Ornithopter");

  alice.cast(alice.put("hand", "Crippling Fear"));
  game.resolve();
  expect(
    game.isLegal(() => alice.choose("Artifact")),
    "Alice can't name artifact",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose("Snow")),
    "She can't name snow",
  ).toBe(false);
  alice.choose("Fish");
  expect(thopter.zone, "She names Fish, and Ornithopter dies").toBe("graveyard");
});
