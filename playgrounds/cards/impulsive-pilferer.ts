import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Impulsive Pilferer";

export const eachAttacksItsPlayer = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const pilferer = alice.put("graveyard", "Impulsive Pilferer");

  alice.activate(pilferer);
  game.resolve();
  const first = alice.card("Impulsive Pilferer", "battlefield", 0);
  const second = alice.card("Impulsive Pilferer", "battlefield", 1);
  expectIllegal(() => alice.attack([first, bob]), "508.1d", "Alice can't leave a token at home");
  expectIllegal(() => alice.attack([first, bob], [second, bob]), "508.1d", "She can't send both at Bob");
  alice.attack([first, bob], [second, carol]);
  game.advanceTo("end of combat");
  expect([bob.life, carol.life], "One hits Bob, and the other Carol").toEqual([19, 19]);
});

export const exileIsACost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pilferer = alice.put("graveyard", "Impulsive Pilferer");
  const purge = bob.put("hand", "Coffin Purge");

  alice.activate(pilferer);
  expect([pilferer.zone, game.stack.length], "The Pilferer is in exile while encore is on the stack").toEqual([
    "exile",
    1,
  ]);
  expect(bob.canCast(purge, { targets: [pilferer] }), "Bob's first chance to act is too late for Coffin Purge").toBe(
    false,
  );
});

export const tappedToken = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pilferer = alice.put("graveyard", "Impulsive Pilferer");

  alice.activate(pilferer);
  game.resolve();
  const token = alice.card("Impulsive Pilferer", "battlefield");
  token.tap();
  game.advanceTo("end of combat");
  expect([token.attacking, bob.life], "The tapped token stays home").toEqual([false, 20]);
});

export const attackTax = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pilferer = alice.put("graveyard", "Impulsive Pilferer");
  bob.put("battlefield", "Ghostly Prison");
  const jace = bob.put("battlefield", "Jace Beleren");

  alice.activate(pilferer);
  game.resolve();
  const token = alice.card("Impulsive Pilferer", "battlefield");
  expect(alice.canAttack(), "Facing Ghostly Prison, Alice may keep the token home").toBe(true);
  expect(alice.canAttack([token, jace]), "She may send it at Jace, which costs nothing").toBe(true);
  expect(alice.canAttack([token, bob]), "She may also pay to attack Bob").toBe(true);
});

export const stolenToken = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pilferer = alice.put("graveyard", "Impulsive Pilferer");

  alice.activate(pilferer);
  game.resolve();
  const token = alice.card("Impulsive Pilferer", "battlefield");
  bob.cast(bob.put("hand", "Ray of Command"), { targets: [token] });
  game.advanceTo("end");
  game.resolveAll();
  expect([token.exists, token.controller], "Bob has the token in the end step, so Alice can't sacrifice it").toEqual([
    true,
    bob,
  ]);
  game.advanceTo("upkeep", alice);
  expect([token.exists, token.controller], "She gets it back, and it outlasts the next end step too").toEqual([
    true,
    alice,
  ]);
});

export const opponentHasLeft = scenario(
  ({ game, alice, dave }) => {
    game.supplyMana();
    const pilferer = alice.put("graveyard", "Impulsive Pilferer");

    dave.concede();
    alice.activate(pilferer);
    game.resolve();
    expect(alice.cards("battlefield"), "With Dave gone, Alice gets two tokens rather than three").toHaveLength(2);
  },
  { players: 4 },
);

export const onlyTheCard = scenario(({ game, alice }) => {
  game.supplyMana();
  const pilferer = alice.put("battlefield", "Impulsive Pilferer");

  alice.cast(alice.put("hand", "Giant Growth"), { targets: [pilferer] });
  game.resolve();
  pilferer.destroy();
  game.resolveAll();
  alice.activate(pilferer);
  game.resolve();
  expect(
    alice.card("Impulsive Pilferer", "battlefield").power,
    "The Pilferer died as a 4/4, but its token is a 1/1",
  ).toBe(1);
});

export const playerCannotBeAttacked = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const pilferer = alice.put("graveyard", "Impulsive Pilferer");
  bob.put("battlefield", "Blazing Archon");
  const jace = carol.put("battlefield", "Jace Beleren");
  const invasion = alice.put("battlefield", "Invasion of Belenon");
  alice.choose(carol);

  alice.activate(pilferer);
  game.resolve();
  const forBob = alice.card("Impulsive Pilferer", "battlefield", 0);
  const forCarol = alice.card("Impulsive Pilferer", "battlefield", 1);
  expect(alice.canAttack([forCarol, carol]), "The Archon shields Bob, so the token meant for him may stay home").toBe(
    true,
  );
  expect(
    [carol, jace, invasion].map((other) => alice.canAttack([forBob, other], [forCarol, carol])),
    "It may instead attack Carol, a planeswalker or a battle",
  ).toEqual([true, true, true]);
});
