import { expect, scenario } from "judgecall";

export const about = "Neheb, the Eternal";

export const notDamage = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const neheb = alice.put("battlefield", "Neheb, the Eternal");
  alice.put("battlefield", "Lifelink", { attachedTo: neheb });
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(neheb);
  bob.block([bears, neheb]);
  bob.cast(bob.put("hand", "Safe Passage"));
  game.resolveAll();
  expect([bob.life, alice.life], "Bob loses 3 although damage to him is prevented, and lifelink gains nothing").toEqual(
    [17, 20],
  );
});

export const beforeLifelink = scenario(({ game, alice, bob }) => {
  bob.life = 3;
  const neheb = alice.put("battlefield", "Neheb, the Eternal");
  const nighthawk = bob.put("battlefield", "Vampire Nighthawk");

  alice.attack(neheb);
  bob.block([nighthawk, neheb]);
  game.resolveAll();
  expect([bob.lost, game.step], "Bob loses in the declare blockers step, before the Nighthawk deals damage").toEqual([
    true,
    "declare blockers",
  ]);
});

export const usesTheStack = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Neheb, the Eternal");
  const obstructionist = bob.put("hand", "Nimble Obstructionist");

  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  game.advanceTo("postcombat main");
  expect([game.stack.length, alice.manaPool], "Neheb's ability is on the stack, with no mana added yet").toEqual([
    1,
    "",
  ]);
  bob.activate(obstructionist);
  game.resolveAll();
  expect(alice.manaPool, "Bob cycles the Obstructionist to counter it, and Alice gets nothing").toBe("");
});

export const damageCounts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Neheb, the Eternal");

  alice.cast(alice.put("hand", "Lightning Bolt"), { targets: [bob] });
  game.advanceTo("postcombat main");
  expect(game.stack, "Nothing attacked, but Neheb triggers in the postcombat main phase").toHaveLength(1);
  game.resolveAll();
  expect([bob.life, alice.manaPool], "The Bolt's 3 damage was 3 life lost, for three mana").toEqual([17, "{R}{R}{R}"]);
});

export const opponentIsOut = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    bob.life = 3;
    alice.put("battlefield", "Neheb, the Eternal");

    alice.cast(alice.put("hand", "Lightning Bolt"), { targets: [bob] });
    game.advanceTo("postcombat main");
    game.resolveAll();
    expect([bob.lost, alice.manaPool], "Bob has lost the game, and Alice still gets three mana").toEqual([
      true,
      "{R}{R}{R}",
    ]);
  },
  { players: 3 },
);

export const nehebIsGone = scenario(({ game, alice, bob }) => {
  const neheb = alice.put("battlefield", "Neheb, the Eternal");
  const rats = bob.put("battlefield", "Typhoid Rats");

  alice.attack(neheb);
  bob.block([rats, neheb]);
  game.advanceTo("postcombat main");
  expect([bob.life, neheb.zone], "Bob loses 3 life, but his Rats kill Neheb").toEqual([17, "graveyard"]);
  expect([game.stack.length, alice.manaPool], "Nothing triggers after combat").toEqual([0, ""]);
});

export const twoBlockers = scenario(({ game, alice, bob }) => {
  const neheb = alice.put("battlefield", "Neheb, the Eternal");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(neheb);
  bob.block([bears, neheb], [giant, neheb]);
  game.resolveAll();
  expect(bob.life, "Bob loses just 3 life").toBe(17);
});

export const thirdMainPhase = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Neheb, the Eternal");

  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  game.advanceTo("postcombat main");
  game.resolveAll();
  expect(alice.manaPool, "Alice gets two mana in her second main phase").toBe("{R}{R}");
  alice.cast(alice.put("hand", "Relentless Assault"));
  game.advanceTo("postcombat main");
  game.resolveAll();
  expect([game.turn, alice.manaPool], "She gets two more in the third main phase of that turn").toEqual([1, "{R}{R}"]);
});

export const gainDoesNotCancel = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Neheb, the Eternal");

  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  game.resolveAll();
  bob.cast(bob.put("hand", "Rest for the Weary"), { targets: [bob] });
  game.advanceTo("postcombat main");
  game.resolveAll();
  expect([bob.life, alice.manaPool], "Bob lost 2 and gained 4, and Alice gets two mana").toEqual([22, "{R}{R}"]);
});

export const attacksAPlaneswalker = scenario(({ game, alice, bob, carol }) => {
  const neheb = alice.put("battlefield", "Neheb, the Eternal");
  const jace = carol.put("battlefield", "Jace Beleren");
  const bears = carol.put("battlefield", "Grizzly Bears");

  alice.attack([neheb, jace]);
  carol.block([bears, neheb]);
  game.resolveAll();
  expect([carol.life, bob.life], "Neheb attacks Carol's Jace, so afflict hits Carol").toEqual([17, 20]);
});

export const attacksABattle = scenario(({ game, alice, carol }) => {
  const neheb = alice.put("battlefield", "Neheb, the Eternal");
  const bears = carol.put("battlefield", "Grizzly Bears");
  const invasion = alice.put("battlefield", "Invasion of Zendikar");
  alice.choose(carol);

  alice.attack([neheb, invasion]);
  carol.block([bears, neheb]);
  game.resolveAll();
  expect([carol.life, alice.life], "Carol protects Alice's battle, so afflict hits Carol").toEqual([17, 20]);
});
