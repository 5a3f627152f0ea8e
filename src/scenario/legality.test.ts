import { expect, test } from "../core/testing/kit.ts";

test("asking about a cast, a target or a land changes nothing", ({ game, alice, bob }) => {
  const [elf, scout] = [bob.creature(), bob.creature("1/1", "Hexproof")];
  const [murder, land] = [alice.spell("Destroy target creature."), alice.put("hand", "Wastes")];
  expect([elf, scout].map((target) => alice.canCast(murder, { targets: [target] }))).toEqual([true, false]);
  const obstacle = game.whyNot(() => alice.cast(murder, { targets: [scout] }));
  expect(obstacle?.rule).toBe("702.11b");
  expect(obstacle?.reason).toContain("hexproof");
  expect([alice.canPlay(land), bob.canPlay(bob.put("hand", "Wastes"))]).toEqual([true, false]);
  expect([game.whyNot(() => alice.play(land)), murder.zone, land.zone]).toEqual([undefined, "hand", "hand"]);
});

test("asking about an ability, an attack or a block leaves the step as it was", ({ game, alice, bob }) => {
  const bird = alice.creature("1/1", "Flying\n{T}: You gain 1 life.");
  const sick = alice.creature("1/1", "{T}: You gain 1 life.", { summoningSick: true });
  const [elf, spider] = [bob.creature(), bob.creature("1/4", "Reach")];
  expect([alice.canActivate(bird), alice.canActivate(sick)]).toEqual([true, false]);
  expect([alice.canAttack(bird), alice.canAttack(sick), game.step]).toEqual([true, false, "precombat main"]);
  alice.attack(bird);
  expect([bob.canBlock([spider, bird]), bob.canBlock([elf, bird]), game.step]).toEqual([
    true,
    false,
    "declare attackers",
  ]);
});

test("a question that comes first doesn't make an illegal play look legal", ({ game, alice }) => {
  alice.creature("2/2", "At the beginning of combat on your turn, you may gain 1 life.");
  const wall = alice.creature("0/4", "Defender");
  expect(game.whyNot(() => alice.attack(wall))?.rule).toBe("702.3b");
});

test("a play is legal if some answer on the way makes it so", ({ alice }) => {
  const elf = alice.creature("2/2", "At the beginning of combat on your turn, you may tap ~.");
  expect(alice.canAttack(elf)).toBe(true);
});

test("an answer can be asked about while its question stays open", ({ game, alice, bob }) => {
  const [elf, scout] = [bob.creature(), bob.creature("1/1", "Hexproof")];
  alice.creature();
  alice.cast(alice.spell("Destroy target creature."));
  expect([game.isLegal(() => alice.choose(elf)), game.whyNot(() => alice.choose(scout))?.rule]).toEqual([
    true,
    "702.11b",
  ]);
  alice.choose(elf);
});
