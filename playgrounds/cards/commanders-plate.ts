import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Commander's Plate";

export const noCommander = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Commander's Plate", { attachedTo: bears });
  const shock = bob.put("hand", "Shock");

  expect([bears.power, bears.toughness], "The Bears are 5/5").toEqual([5, 5]);
  bob.cast(shock, { targets: [bears] });
  game.resolve();
  expect([bears.has("protection"), bears.damage], "They have no protection, so Shock damages them").toEqual([false, 2]);
});

export const twoCommanders = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const thrasios = alice.put("battlefield", "Thrasios, Triton Hero", { commander: true });
    alice.put("command", "Tymna the Weaver");
    alice.put("battlefield", "Commander's Plate", { attachedTo: thrasios });
    const shock = bob.put("hand", "Shock");
    const murder = bob.put("hand", "Murder");
    const swords = bob.put("hand", "Swords to Plowshares");

    expectIllegal(
      () => bob.cast(shock, { targets: [thrasios] }),
      "702.16b",
      "Thrasios has protection from red, which neither commander is",
    );
    expect(
      [bob.canCast(swords, { targets: [thrasios] }), bob.canCast(murder, { targets: [thrasios] })],
      "He has none from white or black, which are Tymna's colors",
    ).toEqual([true, true]);
  },
  { format: "commander" },
);

export const colorlessCommander = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const kozilek = alice.put("battlefield", "Kozilek, Butcher of Truth", { commander: true });
    alice.put("battlefield", "Commander's Plate", { attachedTo: kozilek });
    const spells = ["Swords to Plowshares", "Unsummon", "Murder", "Shock", "Giant Growth"].map((name) =>
      bob.put("hand", name),
    );

    expect(
      spells.filter((spell) => bob.canCast(spell, { targets: [kozilek] })),
      "No spell of any of the five colors can target Kozilek",
    ).toEqual([]);
  },
  { format: "commander" },
);
