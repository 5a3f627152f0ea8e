import { expect, scenario } from "judgecall";

export const about = "Reverberate";

export const sameX = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const quake = alice.put("hand", "Earthquake");

  alice.cast(quake, { x: 3 });
  bob.cast(bob.put("hand", "Reverberate"), { targets: [quake] });
  game.resolve();
  game.resolve();
  expect([bob.life, quake.zone], "The copy of an Earthquake for 3 deals 3 before the original resolves").toEqual([
    17,
    "stack",
  ]);
});

export const sameMode = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const charm = alice.put("hand", "Boros Charm");

  alice.cast(charm, { modes: [0], targets: [bob] });
  bob.cast(bob.put("hand", "Reverberate"), { targets: [charm] });
  game.resolveAll();
  bob.choose(alice);
  expect([alice.life, bob.life], "Bob picks only a new target, and his copy deals 4 damage like the original").toEqual([
    16, 16,
  ]);
});

export const copyIsNotCast = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Guttersnipe");
  const divination = alice.put("hand", "Divination");
  const counterspell = alice.put("hand", "Counterspell");

  alice.cast(divination);
  bob.cast(bob.put("hand", "Reverberate"), { targets: [divination] });
  game.resolve();
  game.resolve();
  expect(
    game.stack.map((item) => item.controller),
    "The copy waits on the stack under Bob's control",
  ).toEqual([bob, alice]);
  expect(alice.canCast(counterspell, { targets: game.stack.slice(0, 1) }), "Alice could respond to it").toBe(true);
  game.resolveAll();
  expect(
    [bob.cards("hand").length, alice.life],
    "It draws Bob two cards, and his Guttersnipe triggered only for Reverberate",
  ).toEqual([2, 18]);
});
