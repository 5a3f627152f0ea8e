import { expect, scenario } from "judgecall";

export const about = "Liberator, Urza's Battlethopter";

export const manaSpent = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const liberator = alice.put("battlefield", "Liberator, Urza's Battlethopter");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Dismember"), { targets: [giant], life: 2 });
  game.resolveAll();
  expect(liberator.counters("+1/+1"), "Dismember, cast for one mana and life, adds no counter").toBe(0);
  alice.cast(alice.put("hand", "Burst Lightning"), { targets: [bob], kicked: true });
  game.resolveAll();
  expect(liberator.counters("+1/+1"), "A one-mana spell that is kicked for five adds one").toBe(1);
});

export const spellsOnly = scenario(({ game, alice }) => {
  game.supplyMana();
  game.startAt("beginning of combat");
  const liberator = alice.put("battlefield", "Liberator, Urza's Battlethopter");
  const splitter = alice.put("hand", "Bonesplitter");

  alice.cast(splitter);
  game.resolveAll();
  expect(splitter.zone, "Alice casts Bonesplitter during combat").toBe("battlefield");
  expect(alice.canActivate(splitter, { targets: [liberator] }), "She can't equip it then").toBe(false);
});
