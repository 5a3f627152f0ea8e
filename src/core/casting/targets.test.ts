import { expect, expectIllegal, test } from "../testing/kit.ts";

test("115.1a example: a targeted cycling trigger doesn't make the spell targeted", ({ game, alice }) => {
  const text = "You gain 2 life.\nCycling {0}\nWhen you cycle this card, target creature gets -1/-1 until end of turn.";
  alice.cast(alice.permanent("Sorcery", text, { zone: "hand" }));
  expect(game.stack[0]?.targets).toEqual([]);
  game.resolve();
  expect(alice.life).toBe(22);
});

test("115.7e example: two targets can be swapped, since only the final set must be legal", ({ game, alice, bob }) => {
  const [bear, elf] = [bob.creature("2/5"), bob.creature("1/5")];
  const arc = alice.spell("This spell deals 2 damage to any target and 1 damage to any other target.");
  alice.cast(arc, { targets: [bear, elf] });
  bob.cast(bob.spell("You may choose new targets for target spell."), { targets: [arc] });
  game.resolve();
  bob.choose(elf);
  bob.choose(bear);
  game.resolve();
  expect([bear.damage, elf.damage]).toEqual([1, 2]);
});

test("601.2c example: one object can be a target once for each word 'target'", ({ alice, bob }) => {
  const [beast] = [bob.creature("1/1"), bob.creature("1/1")];
  const snare = alice.spell("Tap two target creatures.");
  expectIllegal(() => alice.cast(snare, { targets: [beast, beast] }));
  const vault = bob.permanent("Artifact Land");
  alice.effect("Destroy target artifact and target land.", vault, vault);
  expect(vault.zone).toBe("graveyard");
});

test("Spellskite takes over only a target that it could be", ({ game, alice, bob }) => {
  game.supplyMana();
  const [skite, bears] = [bob.put("battlefield", "Spellskite"), bob.put("battlefield", "Grizzly Bears")];
  for (const [name, target] of [
    ["Shock", bears],
    ["Lava Spike", bob],
  ]) {
    alice.castFromHand(name, { targets: [target] });
    bob.activate(skite, { targets: [game.stack[0]] });
    game.resolveAll();
  }
  expect([skite.damage, bears.damage, bob.life]).toEqual([2, 0, 17]);
});

test("Run Away Together has no legal target once one player controls both", ({ game, alice, bob }) => {
  game.supplyMana();
  const [bears, giant] = [alice.put("battlefield", "Grizzly Bears"), bob.put("battlefield", "Hill Giant")];
  alice.castFromHand("Run Away Together", { targets: [bears, giant] });
  bob.castAndResolve("Act of Aggression", { targets: [bears] });
  expect([bears.zone, giant.zone]).toEqual(["battlefield", "battlefield"]);
});

test("Run Away Together returns one target after the other has died", ({ game, alice, bob }) => {
  game.supplyMana();
  const [bears, giant] = [alice.put("battlefield", "Grizzly Bears"), bob.put("battlefield", "Hill Giant")];
  alice.castFromHand("Run Away Together", { targets: [bears, giant] });
  bob.castAndResolve("Shock", { targets: [bears] });
  expect([bears.zone, giant.zone]).toEqual(["graveyard", "hand"]);
});

test("Grasp of Fate's target for one opponent is illegal once another controls it", ({ game, alice, bob, carol }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.castFromHand("Grasp of Fate");
  game.resolve();
  alice.choose([bears]);
  carol.castAndResolve("Act of Aggression", { targets: [bears] });
  expect(bears.zone).toBe("battlefield");
});
