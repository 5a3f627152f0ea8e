import { expect, scenario } from "judgecall";

export const about = "Vito, Thorn of the Dusk Rose";

export const notDamage = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vito = alice.put("battlefield", "Vito, Thorn of the Dusk Rose");

  alice.activate(vito);
  game.resolveAll();
  alice.put("battlefield", "Venerable Monk", { asEffect: true });
  game.resolveAll();
  expect([vito.has("lifelink"), bob.life], "Vito, with lifelink, makes Bob lose 2 life").toEqual([true, 18]);
  expect(alice.life, "Alice gains only the Monk's 2 life").toBe(22);
});

export const twoLifelinkers = scenario(({ game, alice, bob, carol }) => {
  alice.put("battlefield", "Vito, Thorn of the Dusk Rose");
  const first = alice.put("battlefield", "Child of Night");
  const second = alice.put("battlefield", "Child of Night");

  alice.attack([first, bob], [second, bob]);
  game.advanceTo("combat damage");
  alice.choose(bob);
  alice.choose(carol);
  expect(
    game.stack.map((item) => item.targets[0]),
    "Vito triggers twice, and Alice targets a different opponent with each",
  ).toEqual([carol, bob]);
});

export const oneLifelinker = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Vito, Thorn of the Dusk Rose");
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
  expect([alice.life, game.stack.length], "The Giant damages two blockers and Bob, and Vito triggers once").toEqual([
    26, 1,
  ]);
});

export const loopWins = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Vito, Thorn of the Dusk Rose");
  alice.put("battlefield", "Exquisite Blood");
  bob.life = 6;

  alice.put("battlefield", "Venerable Monk", { asEffect: true });
  game.resolveAll();
  expect(game.winner, "The two triggers repeat until Bob has no life left").toBe(alice);
});

export const loopBroken = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Vito, Thorn of the Dusk Rose");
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

export const forEach = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Vito, Thorn of the Dusk Rose");
  alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Congregate"), { targets: [alice] });
  game.resolve();
  expect(
    [alice.life, game.stack.length],
    "Alice gains 2 life for each of two creatures, and Vito triggers once",
  ).toEqual([24, 1]);
});

export const teammate = scenario(
  ({ game, alice, bob, carol }) => {
    alice.put("battlefield", "Vito, Thorn of the Dusk Rose");

    bob.put("battlefield", "Venerable Monk", { asEffect: true });
    game.resolveAll();
    expect([alice.life, carol.life], "Bob's gain raises the team's life, but Vito doesn't trigger").toEqual([32, 30]);
    alice.put("battlefield", "Venerable Monk", { asEffect: true });
    game.resolve();
    alice.choose(carol);
    game.resolveAll();
    expect(carol.life, "Alice's own gain does trigger him").toBe(28);
  },
  { format: "two-headed giant" },
);
