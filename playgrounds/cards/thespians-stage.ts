import { expect, scenario } from "judgecall";

export const about = "Thespian's Stage";

export const onlyWhatIsPrinted = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stage = alice.put("battlefield", "Thespian's Stage");
  const colonnade = bob.put("battlefield", "Celestial Colonnade", { counters: { "+1/+1": 1 } });

  bob.activate(colonnade, { ability: 1 });
  game.resolve();
  alice.activate(stage, { ability: 1, targets: [colonnade] });
  game.resolve();
  expect(
    [colonnade.is("creature"), stage.name, stage.is("creature")],
    "Copying the animated Colonnade gives Alice one that is only a land",
  ).toEqual([true, "Celestial Colonnade", false]);
  expect(stage.counters("+1/+1"), "It has no counter").toBe(0);
});

export const copyOfACopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stage = alice.put("battlefield", "Thespian's Stage");
  const forest = bob.put("battlefield", "Forest");
  const vesuva = bob.put("battlefield", "Vesuva");
  bob.choose(forest);

  alice.activate(stage, { ability: 1, targets: [vesuva] });
  game.resolve();
  expect(stage.name, "Copying a Vesuva that copied a Forest makes the Stage a Forest").toBe("Forest");
});

export const nothingEnters = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const fountain = bob.put("battlefield", "Radiant Fountain");
  const territory = bob.put("battlefield", "Unclaimed Territory");
  bob.choose("Elf");
  const depths = bob.put("battlefield", "Dark Depths");

  alice.activate(alice.put("battlefield", "Thespian's Stage"), { ability: 1, targets: [fountain] });
  game.resolveAll();
  expect(alice.life, "Copying Radiant Fountain gains Alice no life").toBe(20);
  alice.activate(alice.put("battlefield", "Thespian's Stage"), { ability: 1, targets: [territory] });
  game.resolve();
  expect(game.question, "Copying Unclaimed Territory lets her choose no type").toBeUndefined();
  alice.activate(alice.put("battlefield", "Thespian's Stage"), { ability: 1, targets: [depths] });
  game.resolveAll();
  expect(
    alice.cards("battlefield"),
    "A copy of Dark Depths has no ice counters, so she gets Marit Lage at once",
  ).toContain("Marit Lage");
});

export const lastsIndefinitely = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stage = alice.put("battlefield", "Thespian's Stage");
  const forest = bob.put("battlefield", "Forest");
  const island = bob.put("battlefield", "Island");

  alice.activate(stage, { ability: 1, targets: [forest] });
  game.advanceTo("upkeep", alice);
  expect(
    [stage.name, stage.couldProduce()],
    "Two turns on it is still a Forest, and can't make colorless mana",
  ).toEqual(["Forest", ["G"]]);
  alice.activate(stage, { ability: 0, targets: [island] });
  game.resolve();
  expect(stage.name, "A new copy effect makes it an Island").toBe("Island");
  stage.destroy();
  expect(stage.name, "In the graveyard it is Thespian's Stage again").toBe("Thespian's Stage");
});

export const staysTapped = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stage = alice.put("battlefield", "Thespian's Stage");
  const forest = bob.put("battlefield", "Forest");

  alice.activate(stage, { ability: 1, targets: [forest] });
  game.resolve();
  expect([stage.name, stage.tapped, forest.tapped], "The Stage is a tapped Forest, although Bob's is untapped").toEqual(
    ["Forest", true, false],
  );
});
