import { expect, scenario } from "judgecall";

export const about = "Slip Out the Back";

export const durationEnds = scenario(({ game, alice }) => {
  game.supplyMana();
  const slip = alice.put("hand", "Slip Out the Back");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const specialist = alice.put("battlefield", "Extraction Specialist", { asEffect: true });
  game.resolveAll();
  bears.summoningSick = false;
  expect(alice.canAttack(bears), "The returned Bears can't attack while Alice has the Specialist").toBe(false);

  alice.cast(slip, { targets: [specialist] });
  game.resolveAll();
  game.advanceTo("precombat main", alice);
  expect(
    [specialist.phasedOut, alice.canAttack(bears)],
    "The Specialist has phased out and back in, and the Bears are free",
  ).toEqual([false, true]);
});

export const attachmentsFollow = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const slip = alice.put("hand", "Slip Out the Back");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const pacifism = bob.put("battlefield", "Pacifism", { attachedTo: bears });

  alice.cast(slip, { targets: [bears] });
  game.resolveAll();
  expect([splitter.phasedOut, pacifism.phasedOut], "Bonesplitter and Bob's Pacifism phase out with the Bears").toEqual([
    true,
    true,
  ]);
  game.advanceTo("upkeep", alice);
  expect([bears.phasedOut, splitter.phasedOut, pacifism.phasedOut], "All three phase in together").toEqual([
    false,
    false,
    false,
  ]);
  expect([splitter.attachedTo, pacifism.attachedTo], "Both are still attached to the Bears").toEqual([bears, bears]);
});

export const asIfGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const slip = alice.put("hand", "Slip Out the Back");
  const courser = alice.put("battlefield", "Courser of Kruphix");
  const top = alice.put("library", "Forest");
  const giant = bob.put("battlefield", "Hill Giant");
  const murder = bob.put("hand", "Murder");

  alice.cast(slip, { targets: [courser] });
  game.resolveAll();
  expect(bob.canCast(murder, { targets: [courser] }), "Murder can't target the phased-out Courser").toBe(false);
  expect(alice.canPlay(top), "It no longer lets Alice play a land from her library").toBe(false);
  alice.put("battlefield", "Island", { asEffect: true });
  expect(game.stack, "Its landfall doesn't trigger").toHaveLength(0);
  expect(alice.canAttack(courser), "It can't attack").toBe(false);

  game.advanceTo("precombat main", bob);
  bob.attack(giant);
  expect(alice.canBlock([courser, giant]), "Nor can it block").toBe(false);
});
