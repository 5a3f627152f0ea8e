import { expect, scenario } from "judgecall";

export const about = "Enduring Tenacity";

export const tokenStaysDead = scenario(({ game, alice }) => {
  const token = alice.put("battlefield", "Enduring Tenacity", { token: true });

  token.destroy();
  expect(game.stack, "The token's death triggers its ability").toHaveLength(1);
  game.resolve();
  expect(alice.cards("battlefield"), "Nothing returns").toEqual([]);
});

export const twoLifelinkers = scenario(({ game, alice, bob, carol }) => {
  alice.put("battlefield", "Enduring Tenacity");
  const child = alice.put("battlefield", "Child of Night");
  const second = alice.put("battlefield", "Child of Night");

  alice.attack([child, bob], [second, bob]);
  game.advanceTo("combat damage");
  alice.choose(bob);
  alice.choose(carol);
  game.resolveAll();
  expect(
    [bob.life, carol.life],
    "Two 2/1 lifelinkers hit Bob, and Alice aims one trigger at him and one at Carol",
  ).toEqual([14, 18]);
});

export const oneLifelinker = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Enduring Tenacity");
  const mammoth = alice.put("battlefield", "War Mammoth");
  alice.put("battlefield", "Lifelink", { attachedTo: mammoth });
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.attack(mammoth);
  bob.block([elves, mammoth]);
  game.advanceTo("combat damage");
  alice.choose([
    [elves, 1],
    [bob, 2],
  ]);
  expect(
    [alice.life, game.stack.length],
    "The trampling Mammoth hits the Elves and Bob for 3 life, and there is one trigger",
  ).toEqual([23, 1]);
});

export const copyReturns = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tenacity = bob.put("battlefield", "Enduring Tenacity");
  const thopter = alice.put("battlefield", "Ornithopter");
  const mirrorweave = alice.put("hand", "Mirrorweave");

  alice.cast(mirrorweave, { targets: [tenacity] });
  game.resolve();
  thopter.destroy();
  game.resolve();
  expect(
    [thopter.zone, thopter.is("enchantment"), thopter.is("artifact"), thopter.is("creature")],
    "The Ornithopter dies as a copy, and returns as an enchantment that is no artifact or creature",
  ).toEqual(["battlefield", true, false, false]);
});

export const exquisiteBlood = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Enduring Tenacity");
  alice.put("battlefield", "Exquisite Blood");
  const elves = alice.put("battlefield", "Llanowar Elves");
  bob.life = 5;

  elves.dealDamage(bob, 1);
  game.resolveAll();
  expect(game.winner, "One damage starts a loop that drains Bob out").toBe(alice);
});

export const loopBroken = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Enduring Tenacity");
  const blood = alice.put("battlefield", "Exquisite Blood");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const disenchant = bob.put("hand", "Disenchant");

  elves.dealDamage(bob, 1);
  game.resolve();
  bob.cast(disenchant, { targets: [blood] });
  game.resolveAll();
  expect(
    [bob.life, game.over],
    "Bob destroys Exquisite Blood in the first round, and the loop stops with him at 18",
  ).toEqual([18, false]);
});

export const forEach = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Enduring Tenacity");
  alice.put("battlefield", "Grizzly Bears");
  const congregate = alice.put("hand", "Congregate");

  alice.cast(congregate, { targets: [alice] });
  game.resolve();
  expect([alice.life, game.stack.length], "Alice gains 2 for each of two creatures, and there is one trigger").toEqual([
    24, 1,
  ]);
});

export const teammateGains = scenario(
  ({ game, alice, bob, carol }) => {
    alice.put("battlefield", "Enduring Tenacity");

    bob.put("battlefield", "Radiant Fountain", { asEffect: true });
    game.resolve();
    expect([alice.life, game.stack.length], "Bob's gain takes the team to 32, and nothing triggers").toEqual([32, 0]);
    alice.put("battlefield", "Radiant Fountain", { asEffect: true });
    game.resolve();
    alice.choose(carol);
    expect(game.stack, "Alice's own gain does trigger it").toHaveLength(1);
  },
  { format: "two-headed giant", players: 4 },
);

export const noCreatureTypes = scenario(({ game, alice }) => {
  const tenacity = alice.put("battlefield", "Enduring Tenacity");

  expect([tenacity.is("Snake"), tenacity.is("Glimmer")], "As a creature, it is a Snake Glimmer").toEqual([true, true]);
  tenacity.destroy();
  game.resolve();
  expect(
    [tenacity.zone, tenacity.is("creature"), tenacity.is("Snake"), tenacity.is("Glimmer")],
    "It returns as no creature, and neither a Snake nor a Glimmer",
  ).toEqual(["battlefield", false, false, false]);
});
