import { expect, expectIllegal, size, test, tokens } from "../testing/kit.ts";

test("Rhuk takes the Equipment that a dead creature wore", ({ game, alice }) => {
  game.supplyMana();
  const [rhuk, bears] = ["Rhuk, Hexgold Nabber", "Grizzly Bears"].map((name) => alice.put("battlefield", name));
  const blade = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  alice.cast(alice.put("hand", "Murder"), { targets: [bears] });
  game.resolveAll();
  alice.choose(true);
  expect(blade.attachedTo).toBe(rhuk);
});

for (const [land, zone] of [
  ["Forest", "battlefield"],
  ["Island", "graveyard"],
]) {
  test(`with a ${land}, Old-Growth Troll ends in this zone: ${zone}`, ({ game, alice }) => {
    game.supplyMana();
    const [troll] = ["Old-Growth Troll", land].map((name) => alice.put("battlefield", name));
    alice.cast(alice.put("hand", "Murder"), { targets: [troll] });
    game.resolveAll();
    expect([troll.zone, troll.attachedTo?.name]).toEqual([zone, land === "Forest" ? land : undefined]);
  });
}

test("Animate Dead can't hold a creature with protection from black", ({ game, alice, bob }) => {
  game.supplyMana();
  const [bears, knight] = ["Grizzly Bears", "White Knight"].map((name) => bob.put("graveyard", name));
  const auras = [bears, knight].map((card) => {
    const aura = alice.castFromHand("Animate Dead", { targets: [card] });
    game.resolveAll();
    return aura;
  });
  expect([bears.controller, bears.power, knight.zone, auras[1].zone]).toEqual([alice, 1, "graveyard", "graveyard"]);
  bob.castFromHand("Disenchant", { targets: [auras[0]] });
  game.resolveAll();
  expect(bears.zone).toBe("graveyard");
});

test("Sun Titan returns an Aura onto a shrouded creature", ({ game, alice, bob }) => {
  game.supplyMana();
  const enchantress = bob.put("battlefield", "Argothian Enchantress");
  const pacifism = alice.put("graveyard", "Pacifism");
  alice.castAndResolve("Sun Titan");
  alice.choose(true);
  alice.choose(enchantress);
  expect(pacifism.attachedTo).toEqual(enchantress);
});

test("Rhuk takes the Equipment of a creature that died", ({ game, alice }) => {
  game.supplyMana();
  const rhuk = alice.put("battlefield", "Rhuk, Hexgold Nabber");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const bonesplitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  alice.castAndResolve("Murder", { targets: [bears] });
  alice.choose(true);
  expect(bonesplitter.attachedTo).toEqual(rhuk);
});

test("Old-Growth Troll returns as an Aura on a Forest", ({ game, alice }) => {
  game.supplyMana();
  const forest = alice.put("battlefield", "Forest");
  const troll = alice.put("battlefield", "Old-Growth Troll");
  alice.castAndResolve("Murder", { targets: [troll] });
  expect([troll.zone, troll.attachedTo]).toEqual(["battlefield", forest]);
});

test("Old-Growth Troll with no Forest stays in the graveyard", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Soul Warden");
  alice.put("battlefield", "Setessan Champion");
  const troll = alice.put("battlefield", "Old-Growth Troll");
  alice.castAndResolve("Murder", { targets: [troll] });
  expect([troll.zone, alice.cards("hand").length]).toEqual(["graveyard", 0]);
});

test("Animate Dead returns a creature and takes it along", ({ game, alice, bob }) => {
  game.supplyMana();
  const giant = bob.put("graveyard", "Hill Giant");
  const dead = alice.castAndResolve("Animate Dead", { targets: [giant] });
  expect([giant.controller, size(giant), dead.attachedTo]).toEqual([alice, "2/3", giant]);
  bob.castAndResolve("Disenchant", { targets: [dead] });
  expect(giant.zone).toBe("graveyard");
});

test("Animate Dead falls off a creature with protection from black", ({ game, alice }) => {
  game.supplyMana();
  const knight = alice.put("graveyard", "White Knight");
  const dead = alice.castAndResolve("Animate Dead", { targets: [knight] });
  expect([knight.zone, dead.zone]).toEqual(["graveyard", "graveyard"]);
});

test("608.2d: an Equipment that protection keeps off can't be chosen to attach", ({ game, alice, bob }) => {
  game.supplyMana();
  const maul = alice.put("battlefield", "Maul of the Skyclaves");
  const sword = alice.put("battlefield", "Short Sword");
  alice.put("battlefield", "Bonesplitter");
  const ring = bob.put("battlefield", "Sol Ring");
  const yuffie = alice.castFromHand("Yuffie, Materia Hunter");
  game.resolve();
  alice.choose(ring);
  alice.cast(alice.spell("Target creature gains protection from white until end of turn."), { targets: [yuffie] });
  game.resolveAll();
  alice.choose(true);
  expectIllegal(() => alice.choose(maul), "608.2d");
  alice.choose(sword);
  expect(sword.attachedTo).toBe(yuffie);
});

test("608.2d: a player isn't offered to attach an Equipment to a creature that has gone", ({ game, alice }) => {
  const blade = alice.permanent(
    "Artifact — Equipment",
    "Whenever a creature you control enters, you may attach this Equipment to it.",
  );
  const elf = alice.creature("2/2", "", { zone: "hand" });
  alice.cast(elf);
  game.resolve();
  alice.effect("Destroy target creature.", elf);
  expect(blade.attachedTo).toBe(undefined);
});

test("303.4i: an Aura that would return attached to a creature that isn't there stays where it is", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  alice.put("battlefield", "Hill Giant");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const aura = alice.put("graveyard", "Holy Strength");
  alice.castFromHand("Unfinished Business", { targets: [bears, aura] });
  bob.castAndResolve("Cremate", { targets: [bears] });
  expect(aura.zone).toBe("graveyard");
});

test("303.4i: a Role for a target that wasn't chosen isn't created", ({ game, alice }) => {
  alice.creature();
  alice.cast(alice.spell("Create a Monster Role token attached to up to one target creature."), { targets: [] });
  game.resolveAll();
  expect(tokens(alice)).toEqual([]);
});
