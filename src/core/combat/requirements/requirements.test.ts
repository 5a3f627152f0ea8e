import { expect, expectIllegal, test } from "../../testing/kit.ts";

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const LURE = "All creatures able to block this creature do so.";
const EAGER = "This creature attacks each combat if able.";

test("509.1c: fifteen creatures block a lure without being asked", ({ game, alice, bob }) => {
  const lure = alice.creature("0/2", LURE);
  const wall = times(15, () => bob.creature("0/4"));
  alice.attack(lure);
  expectIllegal(() => bob.block(...wall.slice(1).map((one) => [one, lure])), "509.1c");
  game.advanceTo("combat damage");
  expect(wall.every((one) => one.blocking)).toBe(true);
});

test(
  "508.1d, 701.15b: sixty goaded creatures must all attack a player who didn't goad them",
  ({ alice, bob, carol, dave }) => {
    const horde = times(60, () => alice.creature("1/1"));
    bob.effect("Goad all creatures you don't control.");
    const atOthers = horde.map((one, index) => [one, index % 2 ? carol : dave]);
    expectIllegal(() => alice.attack(...atOthers.slice(1)), "508.1d");
    expectIllegal(() => alice.attack([horde[0], bob], ...atOthers.slice(1)), "508.1d");
    alice.attack(...atOthers);
    expect(horde.every((one) => one.attacking)).toBe(true);
  },
  { players: 4 },
);

test("509.1c, 702.111b: sixty blockers face sixty attackers with menace, three of them lures", ({ alice, bob }) => {
  const lures = times(3, () => alice.creature("1/1", `Menace\n${LURE}`));
  const others = times(57, () => alice.creature("1/1", "Menace"));
  const wall = times(60, () => bob.creature("0/4"));
  alice.attack(...lures, ...others);
  const spread = wall.map((one, index) => [one, lures[index % 3]]);
  expectIllegal(() => bob.block([wall[0], others[0]], [wall[1], others[0]], ...spread.slice(2)), "509.1c");
  expectIllegal(() => bob.block([wall[0], lures[0]], ...wall.slice(1).map((one) => [one, lures[1]])), "702.111b");
  bob.block(...spread);
  expect(wall.every((one) => one.blocking)).toBe(true);
});

test("508.1d: under a limit of one attacker, the creature with more requirements must be the one", ({ alice, bob }) => {
  bob.permanent("Artifact", "No more than one creature can attack each combat.");
  const crowd = times(30, () => alice.creature("1/1", EAGER));
  const keenest = alice.creature("1/1", `${EAGER}\n${EAGER}`);
  expectIllegal(() => alice.attack(crowd[0]), "508.1d");
  alice.attack(keenest);
  expect(keenest.attacking).toBe(true);
});

test(
  "508.1d: with too many ways to list, the player builds the attack",
  ({ game, alice, bob, carol }) => {
    const horde = times(15, () => alice.creature("1/1", EAGER));
    game.advanceTo("declare blockers");
    alice.choose("Another way");
    alice.choose(horde.map((_, index) => index * 2 + (index < 5 ? 0 : 1)));
    game.advanceTo("end of combat");
    expect([bob.life, carol.life]).toEqual([15, 10]);
  },
  { players: 3 },
);
