import { expect, scenario } from "judgecall";

export const about = "Blast Zone";

export const twiceX = scenario(({ game, alice }) => {
  const zone = alice.put("battlefield", "Blast Zone");

  alice.addMana("{C}{C}{C}{C}{C}");
  expect(alice.canActivate(zone, { ability: 1, x: 3 }), "Five mana isn't enough for X to be 3").toBe(false);
  alice.addMana("{C}");
  alice.activate(zone, { ability: 1, x: 3 });
  game.resolveAll();
  expect([alice.manaPool, zone.counters("charge")], "Six mana adds three counters to the first").toEqual(["", 4]);
});

export const tokensAndCopies = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const zone = alice.put("battlefield", "Blast Zone", { counters: { charge: 2 } });
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.cast(bob.put("hand", "Raise the Alarm"));
  game.resolveAll();
  bob.cast(bob.put("hand", "Cackling Counterpart"), { targets: [bears] });
  game.resolveAll();

  expect(bob.cards("battlefield"), "Bob has the Bears, a token copy of them and two Soldier tokens").toHaveLength(4);
  alice.activate(zone, { ability: 2 });
  game.resolveAll();
  expect(bob.cards("battlefield"), "With two counters, the Zone destroys the copy along with the Bears").not.toContain(
    "Grizzly Bears",
  );
  expect(bob.cards("battlefield"), "It spares the Soldiers").toHaveLength(2);

  const empty = alice.put("battlefield", "Blast Zone", { counters: { charge: 0 } });
  alice.activate(empty, { ability: 2 });
  game.resolveAll();
  expect(bob.cards("battlefield"), "A Zone with no counters destroys the Soldiers").toHaveLength(0);
});

export const tokens = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const zone = alice.put("battlefield", "Blast Zone", { counters: { charge: 0 } });
  const treasure = bob.put("battlefield", "Treasure");
  const copy = bob.put("battlefield", "Llanowar Elves", { token: true });
  const serpent = alice.put("hand", "Stonecoil Serpent");
  alice.cast(serpent, { x: 3 });
  game.resolveAll();

  alice.activate(zone, { ability: 2 });
  game.resolveAll();
  expect(treasure.exists, "With no counters, the Zone destroys the Treasure").toBe(false);
  expect(serpent.zone, "It destroys the Serpent that was cast with X as 3").toBe("graveyard");
  expect([copy.zone, copy.manaValue], "A token copy of Llanowar Elves has mana value 1, and survives").toEqual([
    "battlefield",
    1,
  ]);
});
