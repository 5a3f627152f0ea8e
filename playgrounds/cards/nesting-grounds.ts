import { expect, scenario } from "judgecall";

export const about = "Nesting Grounds";

export const targetIsGone = scenario(({ game, alice }) => {
  game.supplyMana();
  const grounds = alice.put("battlefield", "Nesting Grounds");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const giant = alice.put("battlefield", "Hill Giant");
  const lions = alice.put("battlefield", "Savannah Lions");

  alice.activate(grounds, { ability: 1, targets: [bears, giant] });
  giant.destroy();
  game.resolveAll();
  expect(bears.counters("+1/+1"), "With the receiver gone, the Bears keep their counter").toBe(1);
  grounds.untap();
  alice.activate(grounds, { ability: 1, targets: [bears, lions] });
  bears.destroy();
  game.resolveAll();
  expect(lions.counters("+1/+1"), "With the giver gone, the Lions get none").toBe(0);
});

export const oddHomes = scenario(({ game, alice }) => {
  game.supplyMana();
  const grounds = alice.put("battlefield", "Nesting Grounds");
  const jace = alice.put("battlefield", "Jace Beleren");
  const giant = alice.put("battlefield", "Hill Giant", { counters: { "+1/+1": 1 } });
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.activate(grounds, { ability: 1, targets: [jace, bears] });
  game.resolveAll();
  expect(bears.counters("loyalty"), "A loyalty counter moves onto the Bears").toBe(1);
  grounds.untap();
  alice.activate(grounds, { ability: 1, targets: [giant, grounds] });
  game.resolveAll();
  expect(
    [grounds.counters("+1/+1"), grounds.power],
    "A +1/+1 counter moves onto a land, which still has no power",
  ).toEqual([1, undefined]);
});

export const keywordsAndNames = scenario(({ game, alice }) => {
  game.supplyMana();
  const grounds = alice.put("battlefield", "Nesting Grounds");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { trample: 1 } });
  const anthem = alice.put("battlefield", "Glorious Anthem");
  const chalice = alice.put("battlefield", "Everflowing Chalice", { counters: { charge: 1 } });
  const ring = alice.put("battlefield", "Sol Ring");

  alice.activate(grounds, { ability: 1, targets: [bears, anthem] });
  game.resolveAll();
  expect(anthem.has("trample"), "A trample counter gives an enchantment trample").toBe(true);
  grounds.untap();
  alice.activate(grounds, { ability: 1, targets: [chalice, ring] });
  game.resolveAll();
  ring.untap();
  alice.activate(ring);
  expect([ring.counters("charge"), alice.manaPool], "The Chalice's charge counter adds no mana on Sol Ring").toEqual([
    1,
    "{C}{C}",
  ]);
});

export const removedAndPut = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const grounds = alice.put("battlefield", "Nesting Grounds");
  const chandra = alice.put("battlefield", "Chandra, Fire Artisan");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Winding Constrictor");

  alice.activate(grounds, { ability: 1, targets: [chandra, bears] });
  game.resolveAll();
  game.chooseFreely(bob);
  expect(bob.life, "Chandra triggers because a counter was removed from her").toBe(19);
  expect(bears.counters("loyalty"), "The Constrictor adds one as it is put on the Bears").toBe(2);
});

export const kindOnResolution = scenario(({ game, alice }) => {
  game.supplyMana();
  const grounds = alice.put("battlefield", "Nesting Grounds");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const giant = alice.put("battlefield", "Hill Giant");

  alice.activate(grounds, { ability: 1, targets: [bears, giant] });
  expect(game.stack[0]?.targets, "Both targets are fixed on the stack").toEqual([bears, giant]);
  bears.addCounters("flying", 1, { asEffect: true });
  game.resolveAll();
  alice.choose("flying");
  expect(giant.has("flying"), "Alice moves a flying counter that arrived in response").toBe(true);
});
