import { expect, scenario } from "judgecall";

export const about = "Geier Reach Sanitarium";

export const madnessOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sanitarium = alice.put("battlefield", "Geier Reach Sanitarium");
  const hers = alice.put("hand", "Fiery Temper");
  const his = bob.put("hand", "Arrogant Wurm");

  alice.activate(sanitarium, { ability: 1 });
  game.resolve();
  alice.choose(hers);
  bob.choose(his);
  expect(
    game.stack.map((item) => item.controller),
    "It is Alice's turn, so Bob's madness trigger is on top of hers",
  ).toEqual([bob, alice]);
  game.resolve();
  bob.choose(true);
  game.resolve();
  expect([his.zone, hers.zone, game.stack.length], "Bob's Wurm resolves while Alice's trigger still waits").toEqual([
    "battlefield",
    "exile",
    1,
  ]);
});

export const discardTogether = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    const sanitarium = bob.put("battlefield", "Geier Reach Sanitarium");
    const shock = alice.put("hand", "Shock");
    const murder = bob.put("hand", "Murder");
    const bears = carol.put("hand", "Grizzly Bears");

    bob.activate(sanitarium, { ability: 1 });
    game.resolve();
    expect(
      [alice.cards("hand").length, bob.cards("hand").length, carol.cards("hand").length],
      "Everyone draws before anyone chooses",
    ).toEqual([2, 2, 2]);
    expect(game.question?.player, "Alice, whose turn it is, chooses first").toBe(alice);
    alice.choose(shock);
    bob.choose(murder);
    expect(
      [carol.canLookAt(shock), carol.canLookAt(murder)],
      "Carol chooses last, without seeing the others' cards",
    ).toEqual([false, false]);
    carol.choose(bears);
    expect([shock.zone, murder.zone, bears.zone], "Only then are all three discarded").toEqual([
      "graveyard",
      "graveyard",
      "graveyard",
    ]);
  },
  { players: 3 },
);
