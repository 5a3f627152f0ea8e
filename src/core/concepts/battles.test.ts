import { expect, expectIllegal, test } from "../testing/kit.ts";

const SIEGE = { types: ["battle"], subtypes: ["Siege"], defense: 3 };

test("210.1, 310.2, 310.4, 310.4b, 310.4c, 310.9, 310.9a, 310.12, 310.12a: a Siege enters with its defense, protected by an opponent of its controller's choice", ({
  alice,
  carol,
  defineData,
}) => {
  carol.life = 20;
  const siege = alice.castAndResolve(alice.put("hand", defineData("Assault", SIEGE)));
  expectIllegal(() => alice.choose(alice));
  alice.choose(carol);
  expect([siege.controller, siege.counters("defense")]).toEqual([alice, 3]);
});

test("120.3h, 310.5, 310.6, 310.9b, 310.9c, 310.9d, 310.9e: a Siege's controller attacks it, and only its protector defends", ({
  game,
  alice,
  bob,
  carol,
  defineData,
}) => {
  const [guard, bystander] = [carol.creature(), bob.creature()];
  const siege = alice.castAndResolve(alice.put("hand", defineData("Assault", SIEGE)));
  alice.choose(carol);
  const raider = alice.creature("2/2", "Whenever this creature attacks, defending player loses 1 life.");
  alice.attack([raider, siege]);
  game.resolveAll();
  expect([bob.canBlock([bystander, raider]), carol.canBlock([guard, raider])]).toEqual([false, true]);
  game.advanceTo("precombat main", bob);
  expect([siege.counters("defense"), alice.life, carol.life, bob.canAttack([bystander, siege])]).toEqual([
    1,
    20,
    19,
    true,
  ]);
  game.advanceTo("precombat main", carol);
  expectIllegal(() => carol.attack([guard, siege]));
});

test("310.9f, 310.11: a Siege whose protector gains control of it gets another protector", ({
  game,
  alice,
  bob,
  defineData,
}) => {
  const [mine, theirs] = [alice.creature(), bob.creature()];
  const siege = alice.put("battlefield", defineData("Assault", SIEGE));
  bob.effect("Gain control of target permanent.", siege);
  expectIllegal(() => alice.attack([mine, siege]));
  game.advanceTo("precombat main", bob);
  expect(bob.canAttack([theirs, siege])).toBe(true);
});

test("310.9g: a battle keeps its protector while it is no battle", ({ game, alice, carol, defineData }) => {
  const guard = carol.creature();
  const siege = alice.castAndResolve(alice.put("hand", defineData("Assault", SIEGE)));
  alice.choose(carol);
  alice.effect("Target permanent becomes an enchantment until end of turn.", siege);
  game.advanceTo("precombat main", carol);
  expect([siege.is("battle"), carol.canAttack([guard, siege])]).toEqual([true, false]);
});

test("310.8, 310.9a: another battle is protected by its controller, and goes at once with no defense", ({
  alice,
  bob,
  defineData,
}) => {
  const battle = alice.put("battlefield", defineData("Skirmish", { types: ["battle"], defense: 2 }));
  expectIllegal(() => alice.attack([alice.creature(), battle]));
  bob.effect("~ deals 2 damage to any target.", battle);
  expect(battle.zone).toBe("graveyard");
});

test("310.10: a battle can't be attached", ({ alice, defineData }) => {
  const battle = alice.put(
    "battlefield",
    defineData("Skirmish", { types: ["battle", "artifact"], subtypes: ["Equipment"], defense: 2 }),
  );
  alice.effect("Attach target Equipment to target creature.", battle, alice.creature());
  expect(battle.attachedTo).toBe(undefined);
});

test("310.7, 310.12b: a defeated Siege waits for its trigger, which exiles it and casts its back face", ({ alice }) => {
  const siege = alice.put("battlefield", "Invasion of Zendikar");
  alice.effect("~ deals 3 damage to any target.", siege);
  alice.choose(true);
  expect([siege.zone, siege.name]).toEqual(["battlefield", "Awakened Skyclave"]);
});
