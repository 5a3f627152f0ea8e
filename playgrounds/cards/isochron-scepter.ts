import { expect, scenario } from "judgecall";

export const about = "Isochron Scepter";

export const scepterLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = alice.put("hand", "Shock");
  const scepter = alice.put("battlefield", "Isochron Scepter", { asEffect: true });
  game.resolveAll();
  game.chooseFreely(true, shock);

  alice.activate(scepter);
  scepter.destroy();
  game.resolveAll();
  game.chooseFreely(true, bob);
  expect(bob.life, "The Scepter is destroyed in response, and Alice still casts a copy of Shock").toBe(18);
});

export const cardLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = alice.put("hand", "Shock");
  const scepter = alice.put("battlefield", "Isochron Scepter", { asEffect: true });
  game.resolveAll();
  game.chooseFreely(true, shock);

  alice.activate(scepter);
  bob.cast(bob.put("hand", "Pull from Eternity"), { targets: [shock] });
  game.resolveAll();
  game.chooseFreely(true, bob);
  expect([shock.zone, bob.life], "Shock is pulled out of exile in response, so there is no copy").toEqual([
    "graveyard",
    20,
  ]);
});

export const noOverload = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rift = alice.put("hand", "Cyclonic Rift");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");
  const scepter = alice.put("battlefield", "Isochron Scepter", { asEffect: true });
  game.resolveAll();
  game.chooseFreely(true, rift);

  alice.activate(scepter);
  game.resolve();
  alice.choose(true);
  alice.choose(true);
  expect(
    game.isLegal(() => alice.choose("overload")),
    "Alice isn't offered the overload cost",
  ).toBe(false);
  alice.choose(bears);
  game.resolveAll();
  expect(bob.cards("battlefield"), "The copy returns only its one target").toEqual(["Hill Giant"]);
});

export const kicker = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const burst = alice.put("hand", "Burst Lightning");
  const scepter = alice.put("battlefield", "Isochron Scepter", { asEffect: true });
  game.resolveAll();
  game.chooseFreely(true, burst);

  alice.activate(scepter);
  game.resolveAll();
  game.chooseFreely(true, bob);
  expect(bob.life, "Alice pays the kicker, and the copy deals 4 damage").toBe(16);
});

export const requiredCost = scenario(({ game, alice }) => {
  game.supplyMana();
  const rites = alice.put("hand", "Village Rites");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const scepter = alice.put("battlefield", "Isochron Scepter", { asEffect: true });
  game.resolveAll();
  game.chooseFreely(true, rites);

  alice.activate(scepter);
  game.resolveAll();
  alice.choose(true);
  alice.choose(true);
  expect(
    [bears.zone, alice.cards("hand").length],
    "Alice has to sacrifice the Bears to cast the copy of Village Rites",
  ).toEqual(["graveyard", 2]);
});

export const notCast = scenario(({ game, alice }) => {
  game.supplyMana();
  const shock = alice.put("hand", "Shock");
  const scepter = alice.put("battlefield", "Isochron Scepter", { asEffect: true });
  game.resolveAll();
  game.chooseFreely(true, shock);

  alice.activate(scepter);
  game.resolve();
  alice.choose(true);
  expect(alice.cards("exile"), "Alice makes a copy of the exiled Shock").toEqual(["Shock", "Shock"]);
  alice.choose(false);
  expect([alice.cards("exile"), game.stack.length], "She doesn't cast it, and only the card is left").toEqual([
    ["Shock"],
    0,
  ]);
});

export const nowOrNever = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = alice.put("hand", "Shock");
  const scepter = alice.put("battlefield", "Isochron Scepter", { asEffect: true });
  game.resolveAll();
  game.chooseFreely(true, shock);

  alice.activate(scepter);
  game.resolve();
  alice.choose(true);
  alice.choose(true);
  expect(
    game.stack.map((item) => item.kind),
    "Alice casts the copy with the ability still on the stack",
  ).toEqual(["spell", "activated"]);
  alice.choose(bob);
  game.resolveAll();
  scepter.untap();
  alice.activate(scepter);
  game.resolve();
  alice.choose(true);
  alice.choose(false);
  expect(
    [alice.cards("exile").length, alice.canCast(shock)],
    "When she declines a second copy, nothing is left to cast later",
  ).toEqual([1, false]);
});
