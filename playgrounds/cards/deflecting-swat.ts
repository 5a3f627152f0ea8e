import { expect, scenario } from "judgecall";

export const about = "Deflecting Swat";

export const sameNumber = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const swat = alice.put("hand", "Deflecting Swat");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const lions = bob.put("battlefield", "Savannah Lions");
  const breath = bob.put("hand", "Frost Breath");

  bob.cast(breath, { targets: [bears] });
  alice.cast(swat, { targets: [breath] });
  game.resolve();
  expect(
    game.isLegal(() => alice.choose([giant, lions])),
    "Frost Breath allows two targets, but Alice can't swap its one for two",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose([])),
    "Nor can she leave it with none",
  ).toBe(false);
  alice.choose(giant);
  expect(game.stack[0]?.targets, "It ends up with just one target, the Giant").toEqual([giant]);
});

export const damageDivision = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const swat = alice.put("hand", "Deflecting Swat");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const lions = alice.put("battlefield", "Savannah Lions");
  const giant = bob.put("battlefield", "Hill Giant");
  const arc = bob.put("hand", "Arc Lightning");

  bob.cast(arc, { targets: [bears, lions] });
  bob.choose([
    [bears, 2],
    [lions, 1],
  ]);
  alice.cast(swat, { targets: [arc] });
  game.resolve();
  alice.choose(bob);
  alice.choose(giant);
  game.resolveAll();
  expect([bob.life, giant.damage], "Bob takes the Bears' 2 and the Giant the Lions' 1, with no new division").toEqual([
    18, 1,
  ]);
});

export const counterDivision = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const swat = alice.put("hand", "Deflecting Swat");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const lions = bob.put("battlefield", "Savannah Lions");
  const giant = bob.put("battlefield", "Hill Giant");
  const elves = bob.put("battlefield", "Llanowar Elves");
  const defend = bob.put("hand", "Defend the Celestus");

  bob.cast(defend, { targets: [bears, lions] });
  bob.choose([
    [bears, 2],
    [lions, 1],
  ]);
  alice.cast(swat, { targets: [defend] });
  game.resolve();
  alice.choose(giant);
  alice.choose(elves);
  game.resolveAll();
  expect(
    [giant.counters("+1/+1"), elves.counters("+1/+1")],
    "The Giant gets the Bears' two counters and the Elves the Lions' one",
  ).toEqual([2, 1]);
});

export const legalTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const swat = alice.put("hand", "Deflecting Swat");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const ring = bob.put("battlefield", "Sol Ring");
  const murder = bob.put("hand", "Murder");

  bob.cast(murder, { targets: [bears] });
  alice.cast(swat, { targets: [murder] });
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(ring)),
    "Alice can't point Murder at Sol Ring",
  ).toBe(false);
  alice.choose(giant);
  game.resolveAll();
  expect(giant.zone, "She can point it at the Giant, which dies").toBe("graveyard");
});
