import { expect, scenario } from "judgecall";

export const about = "Animate Dead";

export const shroud = scenario(({ game, alice }) => {
  game.supplyMana();
  const animate = alice.put("hand", "Animate Dead");
  const mongoose = alice.put("graveyard", "Nimble Mongoose");
  const knight = alice.put("graveyard", "White Knight");

  expect(
    alice.canCast(animate, { targets: [knight] }),
    "Protection from black doesn't stop it targeting a card in the graveyard",
  ).toBe(true);
  alice.cast(animate, { targets: [mongoose] });
  game.resolveAll();
  expect([mongoose.zone, mongoose.has("shroud")], "The Mongoose, shroud and all, is targeted and returns").toEqual([
    "battlefield",
    true,
  ]);
  expect(animate.attachedTo, "Animate Dead is attached to the Mongoose").toBe(mongoose);
});

export const stepByStep = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const animate = alice.put("hand", "Animate Dead");
  const giant = bob.put("graveyard", "Hill Giant");

  alice.cast(animate, { targets: [giant] });
  expect(game.stack[0]?.targets, "The spell targets the Giant in Bob's graveyard").toEqual([giant]);
  game.resolve();
  expect(
    [animate.zone, animate.attachedTo, giant.zone],
    "The Aura is on the battlefield, attached to a card that is still in the graveyard",
  ).toEqual(["battlefield", giant, "graveyard"]);
  game.resolve();
  expect(
    [giant.zone, animate.zone, animate.attachedTo],
    "The Giant returns, with the Aura attached to it again",
  ).toEqual(["battlefield", "battlefield", giant]);
});

export const auraGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const animate = alice.put("hand", "Animate Dead");
  const giant = alice.put("graveyard", "Hill Giant");
  alice.put("battlefield", "Soul Warden");

  alice.cast(animate, { targets: [giant] });
  game.resolve();
  bob.cast(bob.put("hand", "Disenchant"), { targets: [animate] });
  game.resolveAll();
  expect([giant.zone, alice.life], "The Giant stays in the graveyard, and Soul Warden never sees it enter").toEqual([
    "graveyard",
    20,
  ]);
});

export const protection = scenario(({ game, alice }) => {
  game.supplyMana();
  const animate = alice.put("hand", "Animate Dead");
  const knight = alice.put("graveyard", "White Knight");

  alice.cast(animate, { targets: [knight] });
  game.resolve();
  game.resolve();
  expect(
    [knight.zone, animate.zone],
    "White Knight returns, but the Aura can't attach and goes to the graveyard",
  ).toEqual(["battlefield", "graveyard"]);
  expect(game.stack, "The Aura's leaving triggers its delayed ability").toHaveLength(1);
  game.resolve();
  expect(knight.zone, "Alice has to sacrifice the Knight").toBe("graveyard");
});

export const cantMove = scenario(({ game, alice }) => {
  game.supplyMana();
  const animate = alice.put("hand", "Animate Dead");
  const giant = alice.put("graveyard", "Hill Giant");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(animate, { targets: [giant] });
  game.resolveAll();
  alice.cast(alice.put("hand", "Aura Finesse"), { targets: [animate, bears] });
  game.resolveAll();
  expect([animate.attachedTo, bears.power], "Aura Finesse fails to move it from the Giant to the Bears").toEqual([
    giant,
    2,
  ]);
});
