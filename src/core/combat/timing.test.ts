import { expect, test } from "../testing/kit.ts";

const only = (when: string) => `Cast this spell only ${when}.\nYou gain 1 life.`;
const EXTRA = "After this main phase, there is an additional combat phase followed by an additional main phase.";

test("506.8, 506.8a, 506.8b: before attackers or blockers are declared means before that step", ({
  game,
  alice,
  bob,
}) => {
  const spells = [
    alice.spell(only("before attackers are declared")),
    alice.spell(only("before blockers are declared")),
  ];
  const castable = () => spells.map((spell) => game.isLegal(() => alice.cast(spell)));
  game.advanceTo("beginning of combat");
  expect(castable()).toEqual([true, true]);
  alice.attack(alice.creature());
  expect(castable()).toEqual([false, true]);
  bob.block();
  expect(castable()).toEqual([false, false]);
});

test("506.8c, 506.8d: only a spell that says during combat can be cast in a second combat", ({ game, alice }) => {
  const spells = [
    alice.spell(only("during combat before blockers are declared")),
    alice.spell(only("before blockers are declared")),
  ];
  alice.effect(EXTRA);
  game.advanceTo("postcombat main");
  game.advanceTo("beginning of combat");
  expect(spells.map((spell) => game.isLegal(() => alice.cast(spell)))).toEqual([true, false]);
});

test("506.8e, 506.8f: with no attackers, it is neither before damage nor after blocks at the end of combat", ({
  game,
  alice,
}) => {
  const spells = [
    alice.spell(only("before the combat damage step")),
    alice.spell(only("during combat after blockers are declared")),
  ];
  const castable = () => spells.map((spell) => game.isLegal(() => alice.cast(spell)));
  alice.attack();
  expect(castable()).toEqual([true, false]);
  game.advanceTo("end of combat");
  expect(castable()).toEqual([false, false]);
});

test("506.8g: the same times hold for activated abilities", ({ game, alice, bob }) => {
  const rock = alice.permanent(
    "Artifact",
    "{0}: You gain 1 life. Activate only during combat after blockers are declared.",
  );
  alice.attack(alice.creature());
  expect(game.isLegal(() => alice.activate(rock))).toBe(false);
  bob.block();
  expect(game.isLegal(() => alice.activate(rock))).toBe(true);
});
