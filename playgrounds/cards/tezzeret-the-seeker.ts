import { expect, scenario } from "judgecall";

export const about = "Tezzeret the Seeker";

export const xComesFirst = scenario(({ game, alice }) => {
  const tezzeret = alice.put("battlefield", "Tezzeret the Seeker");
  const [ring, stone] = alice.setLibrary(["Sol Ring", "Mind Stone"]);

  expect(alice.canActivate(tezzeret, { ability: 1, x: 5 }), "With four loyalty, X can't be 5").toBe(false);
  alice.activate(tezzeret, { ability: 1, x: 1 });
  expect(
    [tezzeret.counters("loyalty"), alice.canLookAt(ring)],
    "Alice pays X as 1 before she can see her library",
  ).toEqual([3, false]);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(stone)),
    "Once she looks, it is too late to go for Mind Stone",
  ).toBe(false);
  alice.choose(ring);
});

export const upToTwo = scenario(({ alice }) => {
  const tezzeret = alice.put("battlefield", "Tezzeret the Seeker");
  const ring = alice.put("battlefield", "Sol Ring");
  const stone = alice.put("battlefield", "Mind Stone");

  expect(alice.canActivate(tezzeret, { ability: 0, targets: [ring] }), "Alice could target one artifact").toBe(true);
  expect(alice.canActivate(tezzeret, { ability: 0, targets: [ring, stone] }), "She could target two").toBe(true);
  alice.activate(tezzeret, { ability: 0, targets: [] });
  expect(tezzeret.counters("loyalty"), "She targets none, and he still gains loyalty").toBe(5);
});

export const allArtifacts = scenario(({ game, alice }) => {
  const tezzeret = alice.put("battlefield", "Tezzeret the Seeker", { counters: { loyalty: 5 } });
  const thopter = alice.put("battlefield", "Ornithopter");
  const citadel = alice.put("battlefield", "Darksteel Citadel");

  alice.activate(tezzeret, { ability: 2 });
  game.resolveAll();
  expect([thopter.power, thopter.toughness], "Ornithopter, already a creature, is 5/5").toEqual([5, 5]);
  expect(
    [citadel.is("creature"), citadel.is("artifact"), citadel.is("land")],
    "The Citadel is a creature, and still an artifact and a land",
  ).toEqual([true, true, true]);
});

export const summoningSick = scenario(({ game, alice }) => {
  const tezzeret = alice.put("battlefield", "Tezzeret the Seeker", { counters: { loyalty: 5 } });
  const old = alice.put("battlefield", "Sol Ring");
  const fresh = alice.put("battlefield", "Sol Ring", { asEffect: true });

  alice.activate(tezzeret, { ability: 2 });
  game.resolveAll();
  expect(
    [alice.canAttack(fresh), alice.canActivate(fresh)],
    "The new Sol Ring can neither attack nor tap for mana",
  ).toEqual([false, false]);
  expect(
    [alice.canAttack(old), alice.canActivate(old)],
    "The one that Alice began the turn with can do either",
  ).toEqual([true, true]);
});

export const layers = scenario(({ game, alice }) => {
  game.supplyMana();
  const tezzeret = alice.put("battlefield", "Tezzeret the Seeker", { counters: { loyalty: 5 } });
  const thopter = alice.put("battlefield", "Ornithopter", { counters: { "+1/+1": 1 } });
  alice.put("battlefield", "Glorious Anthem");
  alice.cast(alice.put("hand", "Diminish"), { targets: [thopter] });
  alice.cast(alice.put("hand", "Sure Strike"), { targets: [thopter] });
  alice.cast(alice.put("hand", "Twisted Image"), { targets: [thopter] });
  game.resolveAll();

  alice.activate(tezzeret, { ability: 2 });
  game.resolveAll();
  expect(
    [thopter.power, thopter.toughness],
    "5/5 replaces Diminish; the counter, the Anthem and +3/+0 make 10/7, which is then switched",
  ).toEqual([7, 10]);
  alice.cast(alice.put("hand", "Diminish"), { targets: [thopter] });
  game.resolveAll();
  expect([thopter.power, thopter.toughness], "A later Diminish replaces the 5/5").toEqual([3, 6]);
});
