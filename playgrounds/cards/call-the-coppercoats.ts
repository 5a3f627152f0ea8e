import { expect, scenario } from "judgecall";

export const about = "Call the Coppercoats";

export const illegalTarget = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  bob.put("battlefield", "Hill Giant");
  carol.put("battlefield", "Grizzly Bears");
  carol.put("battlefield", "Serra Angel");

  alice.cast(alice.put("hand", "Call the Coppercoats"), { targets: [bob, carol] });
  carol.cast(carol.put("hand", "Blossoming Calm"));
  game.resolveAll();
  expect(alice.cards("battlefield"), "Carol gains hexproof, so only Bob's one creature makes a token").toHaveLength(1);
});

export const castForFree = scenario(({ game, alice, bob, carol, dave }) => {
  game.supplyMana();
  alice.put("battlefield", "Omniscience");
  const call = alice.put("hand", "Call the Coppercoats");

  alice.cast(call, { using: "free", targets: [bob, carol, dave] });
  expect(call.manaSpent, "Cast for free at three opponents, it still costs four for the two extra targets").toBe(4);
  expect(call.manaValue, "Its mana value stays 3").toBe(3);
});

export const copied = scenario(({ game, alice, bob, carol, dave }) => {
  game.supplyMana();
  const call = alice.put("hand", "Call the Coppercoats");

  alice.cast(call, { targets: [bob, carol] });
  alice.cast(alice.put("hand", "Twincast"), { targets: [call] });
  game.resolve();
  alice.choose(bob);
  alice.choose(dave);
  expect(game.stack[0]?.targets, "Alice's copy keeps Bob and swaps Carol for Dave, with two targets still").toEqual([
    bob,
    dave,
  ]);
});

export const noLegalTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const call = alice.put("hand", "Call the Coppercoats");
  alice.put("battlefield", "Leyline of Sanctity");

  alice.cast(call, { targets: [bob] });
  bob.cast(bob.put("hand", "Twincast"), { targets: [call] });
  game.resolve();
  game.chooseFreely(alice);
  expect(
    game.stack[0]?.targets,
    "Bob can't aim his copy at hexproof Alice, so it still targets Bob, who isn't his own opponent",
  ).toEqual([bob]);
});
