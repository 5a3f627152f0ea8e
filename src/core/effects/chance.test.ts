import { expect, test } from "../testing/kit.ts";

test("705.1: a coin that isn't fixed falls both ways", ({ alice }) => {
  for (let flips = 0; flips < 30; flips += 1) alice.effect("Flip a coin. If you win the flip, you gain 1 life.");
  expect(alice.life).toBeGreaterThan(26);
  expect(alice.life).toBeLessThan(44);
});

test("705.2: only the flipper wins a flip, and nobody wins one for heads or tails", ({ game, alice, bob }) => {
  for (const player of [alice, bob]) player.permanent("Artifact", "Whenever you win a coin flip, you gain 10 life.");
  game.fixFlips("win", "lose", "win");
  alice.effect("Flip a coin. If you win the flip, you gain 1 life.");
  alice.effect("Flip a coin. If you win the flip, you gain 1 life.");
  alice.effect("Flip a coin. If it comes up heads, you gain 2 life. If it comes up tails, you lose 2 life.");
  expect([alice.life, bob.life]).toEqual([33, 20]);
});

test("705.3: an effect makes the first flip a win, even one that couldn't be won", ({ game, alice }) => {
  alice.put("battlefield", "Edgar, King of Figaro");
  alice.permanent("Artifact", "Whenever you win a coin flip, you gain 10 life.");
  game.fixFlips("lose", "lose");
  for (const _ of [1, 2])
    alice.effect("Flip a coin. If it comes up heads, you gain 2 life. If it comes up tails, you lose 1 life.");
  expect(alice.life).toBe(31);
});

test("706.1a: a d4 shows each number from 1 to 4, and no other", ({ alice }) => {
  const results = Array.from({ length: 30 }, () => {
    alice.life = 20;
    alice.effect("Roll a d4. You gain life equal to the result.");
    return alice.life - 20;
  });
  expect([...new Set(results)].sort()).toEqual([1, 2, 3, 4]);
});

test("706.1, 706.4: the effect says how many dice, and what their results do", ({ game, alice }) => {
  game.fixRolls(2, 5, 6);
  alice.effect("Roll two six-sided dice. You gain life equal to the total of those results.");
  expect(alice.life).toBe(27);
});

test("706.2, 706.3, 706.3a, 706.3b: one ability rolls, modifies the result and reads its table", ({ game, alice }) => {
  const text =
    "{0}: Roll a d20 and add the number of creatures you control.\n1—9 | You gain 1 life.\n10 | You gain 10 life.\n11+ | You gain 100 life.";
  const roller = alice.creature("1/1", text);
  game.fixRolls(8, 9, 20);
  const totals = [1, 2, 3].map(() => {
    alice.activate(roller);
    game.resolve();
    return alice.life;
  });
  expect(totals).toEqual([21, 31, 131]);
});

test("706.6: an ignored roll gives no result and triggers nothing", ({ game, alice }) => {
  alice.put("battlefield", "Pixie Guide");
  alice.permanent("Artifact", "Whenever you roll a die, you gain 100 life.");
  game.fixRolls(3, 17);
  alice.effect("Roll a d20. You gain life equal to the result.");
  expect(alice.life).toBe(137);
});
