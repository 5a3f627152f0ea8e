import { expect, scenario } from "judgecall";

export const about = "Wash Away";

export const cleaved = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const wash = bob.put("hand", "Wash Away");

  alice.cast(bears);
  expect(
    bob.canCast(wash, { using: "normal", targets: [bears] }),
    "Cast normally, it can't target Bears cast from Alice's hand",
  ).toBe(false);
  bob.cast(wash, { using: "cleave", targets: [bears] });
  expect(
    [wash.manaSpent, wash.manaValue],
    "Cleaved, it costs three in place of one, and its mana value stays 1",
  ).toEqual([3, 1]);
  game.resolveAll();
  expect(bears.zone, "Without the bracketed words, it counters the Bears").toBe("graveyard");
});

export const notForFree = scenario(({ game, alice }) => {
  game.supplyMana();
  const elf = alice.put("hand", "Bloodbraid Elf");
  const wash = alice.put("library", "Wash Away");

  alice.cast(elf);
  game.resolve();
  game.chooseFreely(true, "cleave", elf);
  game.resolveAll();
  expect(
    [wash.zone, elf.zone],
    "Cascade finds Wash Away, but Alice can't cleave it to target the Elf, so it can't be cast",
  ).toEqual(["library", "battlefield"]);

  const giant = alice.put("hand", "Hill Giant");
  alice.cast(giant);
  wash.moveTo("hand");
  expect(
    alice.canCast(wash, { using: "cleave", targets: [giant] }),
    "From her hand, paying for it, she could cleave it",
  ).toBe(true);
});

export const notWithFlashback = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wash = alice.put("graveyard", "Wash Away");
  const shock = bob.put("hand", "Shock");
  const think = bob.put("graveyard", "Think Twice");

  alice.cast(alice.put("hand", "Snapcaster Mage"));
  game.resolveAll();
  bob.cast(shock, { targets: [alice] });
  expect(
    alice.canCast(wash, { targets: [shock] }),
    "With flashback, Alice can't cleave it to target a Shock cast from Bob's hand",
  ).toBe(false);
  bob.cast(think, { using: "flashback" });
  expect(
    alice.canCast(wash, { targets: [think] }),
    "She can flash it back uncleaved at a spell from his graveyard",
  ).toBe(true);
});
