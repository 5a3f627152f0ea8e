import { expect, scenario } from "judgecall";

export const about = "Jin-Gitaxias, Progress Tyrant";

export const counteredFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Jin-Gitaxias, Progress Tyrant");
  const apprentice = bob.put("battlefield", "Daring Apprentice");
  const divination = alice.put("hand", "Divination");
  const alarm = alice.put("hand", "Raise the Alarm");

  alice.cast(divination);
  game.resolve();
  game.resolve();
  expect(
    [alice.cards("hand").length, divination.zone],
    "The copy draws two cards with Divination still on the stack",
  ).toEqual([3, "stack"]);
  game.advanceTo("upkeep", bob);
  alice.cast(alarm);
  bob.activate(apprentice, { targets: [alarm] });
  game.resolveAll();
  expect(
    alice.cards("battlefield").slice(1),
    "Next turn Raise the Alarm is countered first, and its copy still makes two Soldiers",
  ).toHaveLength(2);
});

export const dividedDamage = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Jin-Gitaxias, Progress Tyrant");
  const giant = bob.put("battlefield", "Hill Giant");
  const wurm = bob.put("battlefield", "Craw Wurm");

  alice.cast(alice.put("hand", "Arc Lightning"), { targets: [bob, giant] });
  alice.choose([
    [bob, 2],
    [giant, 1],
  ]);
  game.resolve();
  alice.choose(wurm);
  alice.choose(giant);
  game.resolve();
  expect([wurm.damage, giant.damage], "The copy deals 2 to its new target, and 1 to the other").toEqual([2, 1]);
});

export const dividedCounters = scenario(({ game, alice }) => {
  game.supplyMana();
  const jin = alice.put("battlefield", "Jin-Gitaxias, Progress Tyrant");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Defend the Celestus"), { targets: [bears, giant] });
  alice.choose([
    [bears, 2],
    [giant, 1],
  ]);
  game.resolve();
  alice.choose(jin);
  alice.choose(giant);
  game.resolve();
  expect(
    [jin.counters("+1/+1"), giant.counters("+1/+1")],
    "The copy gives two counters to its new target, and one to the other",
  ).toEqual([2, 1]);
});

export const sameMode = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Jin-Gitaxias, Progress Tyrant");

  alice.cast(alice.put("hand", "Boros Charm"), { modes: [0], targets: [bob] });
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(1)),
    "Alice can't pick another mode for the copy",
  ).toBe(false);
  alice.choose(bob);
  game.resolveAll();
  expect(bob.life, "Both deal 4 damage").toBe(12);
});

export const onceInAll = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  alice.put("battlefield", "Jin-Gitaxias, Progress Tyrant");

  bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
  game.resolveAll();
  expect(alice.life, "Bob's Shock is countered").toBe(20);
  carol.cast(carol.put("hand", "Shock"), { targets: [alice] });
  game.resolveAll();
  expect(alice.life, "Carol's, in the same turn, isn't").toBe(18);
});

export const notCast = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Jin-Gitaxias, Progress Tyrant");
  const swiftspear = alice.put("battlefield", "Monastery Swiftspear");

  alice.cast(alice.put("hand", "Divination"));
  game.chooseFreely();
  game.resolveAll();
  expect(
    [alice.cards("hand").length, swiftspear.power],
    "Divination is copied, but prowess triggers only once",
  ).toEqual([4, 2]);
});

export const kickedOrNot = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Jin-Gitaxias, Progress Tyrant");

  alice.cast(alice.put("hand", "Burst Lightning"), { kicked: false, targets: [bob] });
  game.resolveAll();
  alice.choose(bob);
  expect(bob.life, "Alice gets no chance to kick the copy, so both deal 2").toBe(16);
  game.advanceTo("upkeep", bob);
  alice.cast(alice.put("hand", "Burst Lightning"), { kicked: true, targets: [bob] });
  game.resolveAll();
  alice.choose(bob);
  expect(bob.life, "Next turn, a kicked one and its copy both deal 4").toBe(8);
});
