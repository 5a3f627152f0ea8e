import { expect, scenario } from "judgecall";

export const about = "It That Betrays";

export const asACost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "It That Betrays");
  const giant = bob.put("battlefield", "Hill Giant");
  const rites = bob.put("hand", "Village Rites");

  bob.cast(rites);
  game.resolve();
  expect(
    [giant.zone, giant.controller, rites.zone],
    "Alice gets the Giant that Bob sacrificed to his own Rites, which are still on the stack",
  ).toEqual(["battlefield", alice, "stack"]);
});

export const anAura = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "It That Betrays");
  const mongoose = alice.put("battlefield", "Nimble Mongoose");
  const giant = bob.put("battlefield", "Hill Giant");
  const strength = bob.put("battlefield", "Holy Strength", { attachedTo: giant });

  strength.sacrifice();
  game.resolve();
  alice.choose(mongoose);
  expect(strength.attachedTo, "Alice puts Bob's Aura on her Mongoose, despite its shroud").toBe(mongoose);
  expect(game.stack, "Her choice leaves nothing on the stack to respond to").toHaveLength(0);
});

export const cardLeaves = scenario(({ game, alice, bob, carol }) => {
  alice.put("battlefield", "It That Betrays");
  carol.put("battlefield", "It That Betrays");
  const giant = bob.put("battlefield", "Hill Giant");

  giant.sacrifice();
  game.resolve();
  expect([giant.controller, game.stack.length], "Carol's trigger resolves first and takes the Giant").toEqual([
    carol,
    1,
  ]);
  game.resolve();
  expect(giant.controller, "Alice's then does nothing").toBe(carol);
});

export const anyGraveyard = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "It That Betrays");
  const bears = alice.put("battlefield", "Grizzly Bears", { controller: bob });

  bears.sacrifice();
  expect(alice.cards("graveyard"), "Bob sacrifices the Bears that he stole, and they go to Alice's graveyard").toEqual([
    "Grizzly Bears",
  ]);
  game.resolveAll();
  expect([bears.zone, bears.controller], "She gets them back").toEqual(["battlefield", alice]);
});

export const mandatory = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "It That Betrays");
  const phage = bob.put("battlefield", "Phage the Untouchable");

  phage.sacrifice();
  game.resolveAll();
  expect(alice.lost, "Alice has to take the Phage that Bob sacrificed, and loses to it").toBe(true);
});
