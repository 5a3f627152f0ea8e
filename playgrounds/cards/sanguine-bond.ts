import { expect, scenario } from "judgecall";

export const about = "Sanguine Bond";

export const oncePerEvent = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Sanguine Bond");

  alice.put("battlefield", "Soulmender");
  alice.activate(alice.card("Soulmender"));
  game.resolve();
  expect(game.stack, "Gaining 1 life triggers the Bond once").toHaveLength(1);
  game.resolveAll();
  alice.put("battlefield", "Pelakka Wurm", { asEffect: true });
  game.resolve();
  expect(game.stack, "Gaining 7 life also triggers it once").toHaveLength(1);
  game.resolveAll();
  expect(bob.life, "Bob loses 8 life in all").toBe(12);
});

export const loopWins = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Sanguine Bond");
  alice.put("battlefield", "Exquisite Blood");
  bob.life = 6;

  alice.put("battlefield", "Venerable Monk", { asEffect: true });
  game.resolveAll();
  expect(game.winner, "The two triggers repeat until Bob has no life left").toBe(alice);
});

export const loopBroken = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Sanguine Bond");
  const blood = alice.put("battlefield", "Exquisite Blood");

  alice.put("battlefield", "Venerable Monk", { asEffect: true });
  game.resolve();
  game.resolve();
  game.resolve();
  bob.cast(bob.put("hand", "Disenchant"), { targets: [blood] });
  game.resolveAll();
  expect([bob.life, game.over], "Bob destroys Exquisite Blood, and the loop stops after its second round").toEqual([
    16,
    false,
  ]);
});

export const loopDraws = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Sanguine Bond");
  alice.put("battlefield", "Exquisite Blood");
  bob.put("battlefield", "Platinum Angel");

  alice.put("battlefield", "Venerable Monk", { asEffect: true });
  game.resolveAll();
  expect([game.over, game.winner], "Bob can't lose, so the endless loop makes the game a draw").toEqual([
    true,
    undefined,
  ]);
});

export const forEach = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Sanguine Bond");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Congregate"), { targets: [alice] });
  game.resolve();
  expect(
    [alice.life, game.stack.length],
    "Alice gains 2 life for each of two creatures, and the Bond triggers once",
  ).toEqual([24, 1]);
});

export const twoLifelinkers = scenario(({ game, alice, bob, carol }) => {
  alice.put("battlefield", "Sanguine Bond");
  const first = alice.put("battlefield", "Child of Night");
  const second = alice.put("battlefield", "Child of Night");

  alice.attack([first, bob], [second, bob]);
  game.advanceTo("combat damage");
  alice.choose(bob);
  alice.choose(carol);
  expect(
    game.stack.map((item) => item.targets[0]),
    "The Bond triggers twice, and Alice targets a different opponent with each",
  ).toEqual([carol, bob]);
});

export const oneLifelinker = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Sanguine Bond");
  const giant = alice.put("battlefield", "Hill Giant");
  alice.put("battlefield", "Loxodon Warhammer", { attachedTo: giant });
  const bears = bob.put("battlefield", "Grizzly Bears");
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.attack(giant);
  bob.block([bears, giant], [elves, giant]);
  game.advanceTo("combat damage");
  alice.choose([
    [bears, 2],
    [elves, 1],
    [bob, 3],
  ]);
  expect([alice.life, game.stack.length], "The Giant damages two blockers and Bob, and the Bond triggers once").toEqual(
    [26, 1],
  );
});

export const teammate = scenario(
  ({ game, alice, bob, carol }) => {
    alice.put("battlefield", "Sanguine Bond");

    bob.put("battlefield", "Venerable Monk", { asEffect: true });
    game.resolveAll();
    expect([alice.life, carol.life], "Bob's gain raises the team's life, but the Bond doesn't trigger").toEqual([
      32, 30,
    ]);
    alice.put("battlefield", "Venerable Monk", { asEffect: true });
    game.resolve();
    alice.choose(carol);
    game.resolveAll();
    expect(carol.life, "Alice's own gain does trigger it").toBe(28);
  },
  { format: "two-headed giant" },
);
