import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Monster Manual // Zoological Study";

export const artifactElsewhere = scenario(({ game, alice }) => {
  game.supplyMana();
  const manual = alice.put("hand", "Monster Manual");
  const buried = alice.put("graveyard", "Monster Manual");
  const bears = alice.put("hand", "Grizzly Bears");

  expect(
    [buried.is("artifact"), buried.is("sorcery"), buried.manaValue],
    "In the graveyard it is an artifact with mana value 4, and no sorcery",
  ).toEqual([true, false, 4]);
  expect([manual.is("artifact"), manual.is("sorcery"), manual.manaValue], "It is the same in Alice's hand").toEqual([
    true,
    false,
    4,
  ]);
  alice.cast(manual, { face: "Monster Manual" });
  expect(
    [manual.is("artifact"), manual.is("sorcery"), manual.manaValue],
    "And on the stack, cast as the Manual",
  ).toEqual([true, false, 4]);
  game.resolve();
  alice.activate(manual);
  game.resolve();
  game.chooseFreely(true, bears);
  expect(bears.zone, "On the battlefield it has the Manual's ability, which puts in the Bears").toBe("battlefield");
});

export const copyIsGone = scenario(({ game, alice }) => {
  game.supplyMana();
  const manual = alice.put("hand", "Monster Manual");
  const twincast = alice.put("hand", "Twincast");

  alice.cast(manual, { face: "Zoological Study" });
  alice.cast(twincast, { targets: [manual] });
  game.resolve();
  game.resolve();
  expect(
    [alice.library.length, alice.cards("exile")],
    "The copy mills five, and nothing of it remains in exile",
  ).toEqual([15, []]);
  game.resolve();
  expect(alice.cards("exile"), "Only the real card waits there").toEqual(["Monster Manual"]);
});

export const judgedAsAdventure = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Gaddock Teeg");
  const manual = alice.put("hand", "Monster Manual");

  expect(alice.canCast(manual, { face: "Monster Manual" }), "Gaddock Teeg forbids the Manual, with mana value 4").toBe(
    false,
  );
  alice.cast(manual, { face: "Zoological Study" });
  game.resolve();
  expect(alice.library, "Alice can cast Zoological Study, with mana value 3, and mills five").toHaveLength(15);
});

export const timingFromExile = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const manual = alice.put("hand", "Monster Manual");
  const shock = alice.put("hand", "Shock");

  alice.cast(manual, { face: "Zoological Study" });
  game.resolve();
  expect(alice.library, "The Study mills five").toHaveLength(15);
  alice.cast(shock, { targets: [bob] });
  expectIllegal(() => alice.cast(manual), "301.1", "Alice can't cast the Manual from exile with Shock on the stack");
  game.advanceTo("beginning of combat");
  expectIllegal(() => alice.cast(manual), "301.1", "Nor in combat");
  game.advanceTo("postcombat main");
  alice.cast(manual);
  expect(manual.zone, "She can in her main phase").toBe("stack");
});
