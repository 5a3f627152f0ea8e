import { expect, scenario } from "judgecall";

export const about = "Twinmaw Stormbrood // Charring Bite";

export const eitherWay = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Twinmaw Stormbrood");
  const second = alice.put("hand", "Twinmaw Stormbrood");
  const giant = bob.put("battlefield", "Hill Giant");
  const counterspell = bob.put("hand", "Counterspell");
  const archaeomancer = alice.put("hand", "Archaeomancer");

  alice.cast(first, { face: "Charring Bite", targets: [giant] });
  expect(
    [first.is("creature"), first.colors, first.manaValue],
    "Cast as Charring Bite, it is a red noncreature spell with mana value 2",
  ).toEqual([false, ["R"], 2]);
  bob.cast(counterspell, { targets: [first] });
  game.resolveAll();
  expect(
    [first.is("creature"), first.colors, first.manaValue],
    "Countered, it is a white creature card with mana value 6 in the graveyard",
  ).toEqual([true, ["W"], 6]);
  alice.cast(archaeomancer);
  game.resolveAll();
  expect(first.zone, "Archaeomancer can't get it back as a sorcery").toBe("graveyard");
  alice.cast(second, { face: "Twinmaw Stormbrood" });
  expect(
    [second.is("creature"), second.colors, second.manaValue],
    "Alice casts another normally, as a white creature spell with mana value 6",
  ).toEqual([true, ["W"], 6]);
  game.resolveAll();
  expect(alice.life, "That one enters and gains her 5 life").toBe(25);
});

export const freeOmen = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Omniscience");
  const stormbrood = alice.put("hand", "Twinmaw Stormbrood");
  const giant = bob.put("battlefield", "Hill Giant");
  const trickster = bob.put("battlefield", "Cosi's Trickster");

  alice.cast(stormbrood, { face: "Charring Bite", using: "free", targets: [giant] });
  game.resolve();
  expect(giant.zone, "With Omniscience and no mana, Alice casts Charring Bite and kills the Giant").toBe("graveyard");
  expect(
    [stormbrood.zone, game.stack[0]?.source],
    "The card goes into her library, and Cosi's Trickster sees the shuffle",
  ).toEqual(["library", trickster]);
});

export const notResolving = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Twinmaw Stormbrood");
  const second = alice.put("hand", "Twinmaw Stormbrood");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(first, { face: "Charring Bite", targets: [giant] });
  bob.cast(bob.put("hand", "Counterspell"), { targets: [first] });
  game.resolveAll();
  expect(first.zone, "A countered Charring Bite goes to the graveyard").toBe("graveyard");
  alice.cast(second, { face: "Charring Bite", targets: [giant] });
  bob.cast(bob.put("hand", "Reprieve"), { targets: [second] });
  game.resolveAll();
  expect(second.zone, "One that Reprieve takes off the stack goes to her hand").toBe("hand");
  alice.cast(second, { face: "Charring Bite", targets: [giant] });
  bob.cast(bob.put("hand", "Jump"), { targets: [giant] });
  game.resolveAll();
  expect([second.zone, giant.damage], "One whose target gains flying deals nothing, and goes to the graveyard").toEqual(
    ["graveyard", 0],
  );
});

export const copiedOmen = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stormbrood = alice.put("hand", "Twinmaw Stormbrood");
  const wall = bob.put("battlefield", "Wall of Stone");
  const trickster = bob.put("battlefield", "Cosi's Trickster");

  alice.cast(stormbrood, { face: "Charring Bite", targets: [wall] });
  alice.cast(alice.put("hand", "Twincast"), { targets: [stormbrood] });
  game.resolve();
  game.chooseFreely(wall);
  game.resolve();
  expect([wall.damage, game.stack[0]?.source], "The copy resolves, and Cosi's Trickster sees Alice shuffle").toEqual([
    5,
    trickster,
  ]);
  expect(alice.library, "Her library still has just twenty cards").toHaveLength(20);
});

export const namingTheOmen = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stormbrood = alice.put("hand", "Twinmaw Stormbrood");
  const giant = bob.put("battlefield", "Hill Giant");

  bob.put("battlefield", "Council of the Absolute", { asEffect: true });
  expect(
    game.isLegal(() => bob.choose("Twinmaw Stormbrood")),
    "Asked for a noncreature card's name, Bob can't name the Dragon",
  ).toBe(false);
  bob.choose("Charring Bite");
  expect(
    [
      alice.canCast(stormbrood, { face: "Charring Bite", targets: [giant] }),
      alice.canCast(stormbrood, { face: "Twinmaw Stormbrood" }),
    ],
    "He names Charring Bite, so Alice can cast only the Dragon",
  ).toEqual([false, true]);
  alice.cast(stormbrood, { face: "Twinmaw Stormbrood" });
  game.resolveAll();
  expect(alice.life, "The Dragon resolves, and gains her 5 life").toBe(25);
});

export const judgedAsOmen = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Thundermane Dragon");
  const stormbrood = alice.put("library", "Twinmaw Stormbrood");
  const giant = bob.put("battlefield", "Hill Giant");

  expect(
    alice.canCast(stormbrood, { face: "Charring Bite", targets: [giant] }),
    "Thundermane Dragon doesn't let Alice cast Charring Bite from her library",
  ).toBe(false);
  alice.cast(stormbrood, { face: "Twinmaw Stormbrood" });
  game.resolveAll();
  expect(alice.life, "She can cast the Dragon from there, and gains 5 life").toBe(25);
});
