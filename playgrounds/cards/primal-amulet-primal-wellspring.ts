import { expect, scenario } from "judgecall";

export const about = "Primal Amulet // Primal Wellspring";

export const untargetedSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wellspring = alice.put("battlefield", "Primal Wellspring");
  alice.put("battlefield", "Guttersnipe");
  const divination = alice.put("hand", "Divination");

  alice.activate(wellspring);
  alice.choose("U");
  wellspring.destroy();
  alice.cast(divination);
  game.chooseFreely();
  game.resolveAll();
  expect(
    alice.cards("hand"),
    "The Wellspring is destroyed before its mana is spent, and Divination, with no target, is still copied",
  ).toHaveLength(4);
  expect(bob.life, "Guttersnipe triggers only for the original").toBe(18);
});

export const genericOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Primal Amulet");
  const divination = alice.put("hand", "Divination");
  const shock = alice.put("hand", "Shock");

  alice.cast(divination);
  alice.cast(shock, { targets: [bob] });
  expect(
    [divination.manaSpent, shock.manaSpent],
    "Divination drops to two mana, but Shock still costs its one red",
  ).toEqual([2, 1]);
});

export const copyOnTheStack = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wellspring = alice.put("battlefield", "Primal Wellspring");
  const divination = alice.put("hand", "Divination");
  const counterspell = bob.put("hand", "Counterspell");

  alice.activate(wellspring);
  alice.choose("U");
  alice.cast(divination);
  game.resolve();
  expect([game.stack.length, game.stack[0]?.controller], "Alice controls a copy, which waits on the stack").toEqual([
    2,
    alice,
  ]);
  bob.cast(counterspell, { targets: game.stack.slice(0, 1) });
  game.resolveAll();
  expect(alice.cards("hand"), "Bob counters it, so she draws only two").toHaveLength(2);
});

export const fourthFromElsewhere = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const amulet = alice.put("battlefield", "Primal Amulet", { counters: { charge: 3 } });
  const shock = alice.put("hand", "Shock");

  amulet.addCounters("charge", 1, { asEffect: true });
  expect(
    [game.stack.length, game.question, amulet.transformed],
    "Another effect adds the fourth counter, and nothing happens",
  ).toEqual([0, undefined, false]);
  alice.cast(shock, { targets: [bob] });
  game.resolve();
  alice.choose(true);
  expect(amulet.transformed, "Alice transforms it with her next instant").toBe(true);
});

export const twoMana = scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Primal Wellspring");
  const second = alice.put("battlefield", "Primal Wellspring");
  const divination = alice.put("hand", "Divination");

  alice.activate(first);
  alice.choose("U");
  alice.activate(second);
  alice.choose("U");
  alice.cast(divination);
  game.chooseFreely();
  game.resolveAll();
  expect(alice.cards("hand"), "Divination is copied twice, for six cards").toHaveLength(6);
});

export const twoManaOneLand = scenario(({ game, alice }) => {
  game.supplyMana();
  const wellspring = alice.put("battlefield", "Primal Wellspring");
  const divination = alice.put("hand", "Divination");

  alice.activate(wellspring);
  alice.choose("U");
  wellspring.untap();
  alice.activate(wellspring);
  alice.choose("U");
  alice.cast(divination);
  game.chooseFreely();
  game.resolveAll();
  expect(alice.cards("hand"), "One Wellspring, tapped twice, also gives two copies and six cards").toHaveLength(6);
});

export const sameX = scenario(({ game, alice }) => {
  game.supplyMana();
  const wellspring = alice.put("battlefield", "Primal Wellspring");
  const spring = alice.put("hand", "Mind Spring");

  alice.activate(wellspring);
  alice.choose("U");
  alice.cast(spring, { x: 3 });
  game.resolve();
  game.resolve();
  expect([alice.cards("hand").length, spring.zone], "The copy of Mind Spring with X = 3 draws three cards").toEqual([
    3,
    "stack",
  ]);
});

export const sameMode = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wellspring = alice.put("battlefield", "Primal Wellspring");
  const abrade = alice.put("hand", "Abrade");
  const wall = bob.put("battlefield", "Wall of Stone");
  const ring = bob.put("battlefield", "Sol Ring");

  alice.activate(wellspring);
  alice.choose("R");
  alice.cast(abrade, { modes: [0], targets: [wall] });
  game.resolveAll();
  expect(
    [game.question, wall.damage, ring.zone],
    "Alice can't switch the copy of Abrade to Sol Ring, so the Wall takes 3 twice",
  ).toEqual([undefined, 6, "battlefield"]);
});

export const tooLateToPay = scenario(({ game, alice, bob }) => {
  const amulet = alice.put("battlefield", "Primal Amulet", { counters: { charge: 3 } });
  const shock = alice.put("hand", "Shock");

  expect(alice.canCast(shock), "With no other mana, Alice can't cast Shock").toBe(false);
  alice.put("battlefield", "Mountain");
  alice.cast(shock, { targets: [bob] });
  expect(
    [shock.manaSpent, amulet.transformed],
    "With a Mountain, Shock is paid for while the Amulet is still an Amulet",
  ).toEqual([1, false]);
  game.resolve();
  alice.choose(true);
  game.resolveAll();
  expect([amulet.transformed, bob.life], "It transforms afterwards, and Shock isn't copied").toEqual([true, 18]);
});

export const originalCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wellspring = alice.put("battlefield", "Primal Wellspring");
  const divination = alice.put("hand", "Divination");
  const counterspell = bob.put("hand", "Counterspell");

  alice.activate(wellspring);
  alice.choose("U");
  alice.cast(divination);
  bob.cast(counterspell, { targets: [divination] });
  game.resolveAll();
  expect(
    alice.cards("hand"),
    "Bob counters Divination with the trigger waiting, and the copy still draws two",
  ).toHaveLength(2);
});

export const anySpell = scenario(({ game, alice }) => {
  const wellspring = alice.put("battlefield", "Primal Wellspring");
  const lions = alice.put("hand", "Savannah Lions");

  alice.activate(wellspring);
  alice.choose("W");
  alice.cast(lions);
  expect([lions.zone, game.stack.length], "Its mana pays for Savannah Lions, which aren't copied").toEqual([
    "stack",
    1,
  ]);
});

export const additionalCosts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wellspring = alice.put("battlefield", "Primal Wellspring");
  alice.put("battlefield", "Hill Giant");
  const fling = alice.put("hand", "Fling");
  const burst = alice.put("hand", "Burst Lightning");

  alice.activate(wellspring);
  alice.choose("R");
  alice.cast(fling, { targets: [bob] });
  game.resolveAll();
  game.chooseFreely(bob);
  expect(bob.life, "Fling and its copy each deal 3 for the one Giant").toBe(14);
  wellspring.untap();
  alice.activate(wellspring);
  alice.choose("R");
  alice.cast(burst, { targets: [bob], kicked: false });
  game.resolveAll();
  alice.choose(bob);
  expect(
    [game.question, bob.life],
    "Alice can't kick the copy of an unkicked Burst Lightning, so each deals 2",
  ).toEqual([undefined, 10]);
});
