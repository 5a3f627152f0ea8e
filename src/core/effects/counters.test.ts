import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("the caster of Prologue to Phyresis puts the poison counter", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Vorinclex, Monstrous Raider");
  alice.cast(alice.put("hand", "Prologue to Phyresis"));
  game.resolveAll();
  expect(bob.counters("poison")).toBe(2);
});

test("Broodlord with X = 2 enters with two counters and distributes two", ({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const broodlord = alice.put("hand", "Broodlord");
  alice.cast(broodlord, { x: 2 });
  game.resolveAll();
  alice.choose([bears]);
  expect([broodlord.counters("+1/+1"), bears.counters("+1/+1")]).toEqual([2, 2]);
});

test("122.5: a counter that can't be put on isn't moved", ({ game, alice }) => {
  game.supplyMana();
  const [grounds, bears] = [alice.put("battlefield", "Nesting Grounds"), alice.put("battlefield", "Grizzly Bears")];
  const giant = alice.put("battlefield", "Hill Giant", { counters: { "+1/+1": 2 } });
  alice.activate(grounds, { ability: 1, targets: [giant, bears] });
  game.resolve();
  expect([giant.power, bears.power]).toEqual([4, 3]);
  const [again] = [alice.put("battlefield", "Nesting Grounds"), alice.put("battlefield", "Solemnity")];
  alice.activate(again, { ability: 1, targets: [giant, bears] });
  game.resolve();
  expect([giant.power, bears.power]).toEqual([4, 3]);
});

test("Winding Constrictor adds to poison and to entering counters", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Winding Constrictor");
  expect(size(alice.castAndResolve("Walking Ballista", { x: 1 }))).toBe("2/2");
  game.advanceTo("precombat main", bob);
  game.resolveAll();
  bob.attack(bob.put("battlefield", "Glistener Elf"));
  game.advanceTo("end of combat");
  game.resolveAll();
  expect(alice.counters("poison")).toBe(2);
});

test("Vorinclex halves the poison that an opponent's spell gives", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Vorinclex, Monstrous Raider");
  alice.castAndResolve("Prologue to Phyresis");
  expect(bob.counters("poison")).toBe(0);
});

test("Melira makes Devoted Druid's cost unpayable", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Melira, Sylvok Outcast");
  const druid = alice.put("battlefield", "Devoted Druid", { tapped: true });
  expectIllegal(() => alice.activate(druid, { ability: 1 }));
});

test("Vorinclex doubles the poison from its controller's infect", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Vorinclex, Monstrous Raider");
  alice.attack(alice.put("battlefield", "Glistener Elf"));
  game.advanceTo("end of combat");
  game.resolveAll();
  expect(bob.counters("poison")).toBe(2);
});

test("Vorinclex halves the poison from an opponent's infect", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Vorinclex, Monstrous Raider");
  alice.attack(alice.put("battlefield", "Priests of Norn"));
  game.advanceTo("end of combat");
  game.resolveAll();
  expect([bob.counters("poison"), bob.life]).toEqual([0, 20]);
});
