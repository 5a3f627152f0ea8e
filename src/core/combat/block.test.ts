import { expect, expectIllegal, test } from "../testing/kit.ts";

test("509.1b example: a blocker must get past every evasion ability", ({ alice, bob }) => {
  const ghost = alice.creature("1/1", "Flying, shadow");
  const [bird, shade] = [bob.creature("1/1", "Flying"), bob.creature("1/1", "Flying, shadow")];
  alice.attack(ghost);
  expectIllegal(() => bob.block([bird, ghost]));
  bob.block([shade, ghost]);
  expect(shade.blocking).toBe(true);
});

test("509.1c example: one creature that must block drags another in against menace", ({ alice, bob }) => {
  const brute = alice.creature("3/3", "Menace");
  const [eager, plain] = [bob.creature("1/1", "This creature blocks each combat if able."), bob.creature("1/1")];
  alice.attack(brute);
  expectIllegal(() => bob.block([eager, brute]));
  expectIllegal(() => bob.block([plain, brute]));
  expectIllegal(() => bob.block(), "509.1c");
  bob.block([eager, brute], [plain, brute]);
  expect([eager.blocking, plain.blocking]).toEqual([true, true]);
});

test("509.3f example: turning white after blocking triggers nothing", ({ game, alice, bob }) => {
  const text = "Whenever this creature becomes blocked by a white creature, exile that creature at end of combat.";
  const [first, second] = [alice.creature("0/3", text), alice.creature("0/3", text)];
  const [black, white] = [bob.creature("1/1", "", { cost: "{B}" }), bob.creature("1/1", "", { cost: "{W}" })];
  alice.attack(first, second);
  bob.block([black, first], [white, second]);
  alice.cast(alice.spell("Target creature becomes white until end of turn."), { targets: [black] });
  game.resolve();
  game.advanceTo("postcombat main");
  expect([black.zone, white.zone]).toEqual(["battlefield", "exile"]);
});

test("700.1 example: a double block is one event or two, as the trigger words it", ({ game, alice, bob }) => {
  const attacker = alice.creature(
    "1/5",
    "Whenever this creature becomes blocked, you gain 10 life.\nWhenever this creature becomes blocked by a creature, you gain 1 life.",
  );
  const [first, second] = [bob.creature("1/1"), bob.creature("1/1")];
  alice.attack(attacker);
  bob.block([first, attacker], [second, attacker]);
  alice.choose([]);
  game.resolveAll();
  expect(alice.life).toBe(32);
});

test("702.14d example: landwalk isn't cancelled by a blocker's landwalk", ({ alice, bob }) => {
  const [walker, guard] = [alice.creature("1/1", "Snow forestwalk"), bob.creature("1/1", "Snow forestwalk")];
  bob.permanent("Snow Land — Forest");
  alice.attack(walker);
  expectIllegal(() => bob.block([guard, walker]));
});

test(
  "802.2a example: landwalk looks only at the player whom that creature attacks",
  ({ alice, bob, carol }) => {
    const [bear, walker] = [alice.creature("2/2"), alice.creature("2/2", "Mountainwalk")];
    bob.permanent("Land — Mountain");
    const guard = carol.creature("1/1");
    alice.attack([bear, bob], [walker, carol]);
    carol.block([guard, walker]);
    expect(guard.blocking).toBe(true);
  },
  { players: 3 },
);
