import { expect, scenario } from "judgecall";

export const about = "The Reality Chip";

export const notEquip = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Leonin Shikari");
  const chip = alice.put("battlefield", "The Reality Chip");
  const splitter = alice.put("battlefield", "Bonesplitter");
  expect(alice.canActivate(chip, { ability: 0 }), "Alice can reconfigure in her main phase").toBe(true);

  game.advanceTo("end");
  expect(alice.canActivate(splitter), "Leonin Shikari lets her equip Bonesplitter in her end step").toBe(true);
  expect(alice.canActivate(chip, { ability: 0 }), "It doesn't let her reconfigure then").toBe(false);
});

export const notToItself = scenario(({ game, alice }) => {
  const chip = alice.put("battlefield", "The Reality Chip");
  const squire = alice.put("battlefield", "Brass Squire");

  alice.activate(squire, { targets: [chip, chip] });
  game.resolveAll();
  expect([chip.attachedTo, chip.is("creature")], "Trying to attach the Chip to itself does nothing").toEqual([
    undefined,
    true,
  ]);

  squire.untap();
  alice.activate(squire, { targets: [chip, squire] });
  game.resolveAll();
  expect(
    [chip.attachedTo, chip.is("creature")],
    "The Squire can attach it to another creature, with no reconfiguring",
  ).toEqual([squire, false]);
});

export const staysUntapped = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const chip = alice.put("battlefield", "The Reality Chip", { attachedTo: bears });
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(bears);
  expect([bears.tapped, chip.tapped], "The Bears tap to attack, and the Chip doesn't").toEqual([true, false]);
  game.advanceTo("postcombat main");
  alice.activate(chip, { ability: 1 });
  game.advanceTo("precombat main", bob);
  bob.attack(giant);
  expect(alice.canBlock([chip, giant]), "Unattached after combat, the Chip can block on Bob's turn").toBe(true);
});

export const attachmentsFallOff = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const chip = alice.put("battlefield", "The Reality Chip");
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: chip });
  const strength = alice.put("battlefield", "Holy Strength", { attachedTo: chip });
  const indestructibility = alice.put("battlefield", "Indestructibility", { attachedTo: chip });

  alice.activate(chip, { ability: 0, targets: [bears] });
  game.resolveAll();
  expect(
    [splitter.attachedTo, strength.zone],
    "Bonesplitter comes off, and Holy Strength goes to the graveyard",
  ).toEqual([undefined, "graveyard"]);
  expect(indestructibility.attachedTo, "Indestructibility, which enchants any permanent, stays on").toBe(chip);
});

export const notACreature = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const chip = alice.put("battlefield", "The Reality Chip");

  alice.activate(chip, { ability: 0, targets: [bears] });
  game.resolveAll();
  expect(
    [chip.is("creature"), chip.is("Jellyfish")],
    "On the Bears, the Chip is neither a creature nor a Jellyfish",
  ).toEqual([false, false]);
  bears.destroy();
  expect([chip.is("creature"), chip.is("Jellyfish")], "Once it is unattached, it is both again").toEqual([true, true]);
});

export const stillACreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const chip = alice.put("battlefield", "The Reality Chip");
  bob.put("battlefield", "March of the Machines");

  alice.activate(chip, { ability: 0, targets: [bears] });
  game.resolveAll();
  expect(chip.attachedTo, "March of the Machines keeps the Chip a creature, so it comes straight off").toBeUndefined();
});

export const losesAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const chip = alice.put("battlefield", "The Reality Chip");

  alice.activate(chip, { ability: 0, targets: [bears] });
  game.resolveAll();
  alice.activate(chip, { ability: 1 });
  bob.cast(bob.put("hand", "Tishana's Tidebinder"));
  game.resolve();
  game.chooseFreely(chip);
  game.resolveAll();
  expect(
    [chip.has("reconfigure"), chip.attachedTo, chip.is("creature")],
    "The Tidebinder takes the Chip's abilities, but it stays attached and no creature",
  ).toEqual([false, bears, false]);
  bears.destroy();
  expect(chip.is("creature"), "It is a creature again only when it comes off").toBe(true);
});

export const spellAlreadyCast = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const chip = alice.put("battlefield", "The Reality Chip", { attachedTo: bears });
  const angel = alice.put("library", "Serra Angel");

  alice.cast(angel);
  bob.cast(bob.put("hand", "Shock"), { targets: [bears] });
  game.resolveAll();
  expect(
    [chip.attachedTo, angel.zone],
    "The Chip comes off in response, but the Angel from the library resolves",
  ).toEqual([undefined, "battlefield"]);
});

export const twoAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const chip = alice.put("battlefield", "The Reality Chip");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  expect(alice.canActivate(chip, { ability: 1 }), "Alice can't unattach the Chip while it isn't attached").toBe(false);
  expect(
    [
      alice.canActivate(chip, { ability: 0, targets: [chip] }),
      alice.canActivate(chip, { ability: 0, targets: [giant] }),
    ],
    "She can't aim it at itself or at Bob's Giant",
  ).toEqual([false, false]);
  alice.activate(chip, { ability: 0, targets: [bears] });
  game.resolveAll();
  expect(chip.attachedTo, "She attaches it to her Bears").toBe(bears);

  game.advanceTo("beginning of combat");
  expect(
    [alice.canActivate(chip, { ability: 0 }), alice.canActivate(chip, { ability: 1 })],
    "Neither ability can be used in combat",
  ).toEqual([false, false]);
  game.advanceTo("postcombat main");
  alice.activate(chip, { ability: 1 });
  game.resolveAll();
  expect(chip.attachedTo, "In her next main phase she unattaches it").toBeUndefined();
});

export const tapped = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const chip = alice.put("battlefield", "The Reality Chip", { tapped: true });
  const shock = alice.put("library", "Shock");

  alice.activate(chip, { ability: 0, targets: [bears] });
  game.resolveAll();
  expect([chip.attachedTo, chip.tapped], "The tapped Chip attaches, and doesn't untap").toEqual([bears, true]);
  expect(alice.canCast(shock), "It still lets Alice cast from her library").toBe(true);
  alice.activate(chip, { ability: 1 });
  game.resolveAll();
  expect([chip.is("creature"), chip.tapped], "Unattached again, it is a tapped creature").toEqual([true, true]);
});

export const notInHand = scenario(({ game, alice }) => {
  game.supplyMana();
  const mongrel = alice.put("battlefield", "Wild Mongrel");
  alice.put("battlefield", "The Reality Chip", { attachedTo: mongrel });
  const takenuma = alice.put("library", "Takenuma, Abandoned Mire");

  expect(alice.canPlay(takenuma), "Alice could play Takenuma from the top of her library").toBe(true);
  expect(alice.canActivate(takenuma, { ability: 1 }), "She can't channel it from there").toBe(false);
  expect(alice.canActivate(mongrel), "She can't discard it to Wild Mongrel").toBe(false);
});

export const costsAndTiming = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "The Reality Chip", { attachedTo: bears });
  const [forest, elves] = alice.setLibrary(["Forest", "Llanowar Elves", "Island"]);

  alice.cast(alice.put("hand", "Ornithopter"));
  expect(alice.canPlay(forest), "Alice can't play the top land while a spell is on the stack").toBe(false);
  game.resolveAll();
  alice.play(forest);
  alice.cast(elves);
  game.resolveAll();
  expect([elves.zone, forest.tapped], "She plays the Forest, and taps it to pay for the Elves under it").toEqual([
    "battlefield",
    true,
  ]);
  expect(alice.canPlay(alice.card("Island", "library")), "She can't play the Island as a second land").toBe(false);

  const memnite = alice.put("library", "Memnite");
  game.advanceTo("end");
  expect(alice.canCast(memnite), "She can't cast a creature from the top in her end step").toBe(false);
});
