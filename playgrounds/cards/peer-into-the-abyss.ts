import { expect, scenario } from "judgecall";

export const about = "Peer into the Abyss";

export const roundedUp = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const peer = alice.put("hand", "Peer into the Abyss");
  bob.life = 7;
  bob.setLibrary(["Island", "Island", "Island", "Island", "Island"]);

  alice.cast(peer, { targets: [bob] });
  game.resolve();
  expect([bob.life, bob.cards("hand").length], "Bob loses 4 of his 7 life, and draws three of his five cards").toEqual([
    3, 3,
  ]);
});

export const drawsModified = scenario(({ game, alice }) => {
  game.supplyMana();
  const peer = alice.put("hand", "Peer into the Abyss");
  alice.put("battlefield", "Thought Reflection");

  alice.cast(peer, { targets: [alice] });
  game.resolve();
  expect(
    [alice.cards("hand").length, alice.lost],
    "Half of twenty cards is ten draws, which Thought Reflection turns into all twenty",
  ).toEqual([20, false]);
});
