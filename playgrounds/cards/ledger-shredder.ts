import { expect, scenario } from "judgecall";

export const about = "Ledger Shredder";

export const connivesWhenGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shredder = alice.put("battlefield", "Ledger Shredder");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  bob.cast(bob.put("hand", "Murder"), { targets: [shredder] });
  game.resolveAll();
  alice.choose(bears);
  expect([alice.cards("hand"), bears.zone], "With the Shredder dead, Alice still draws and discards").toEqual([
    ["Wastes"],
    "graveyard",
  ]);
  expect(shredder.counters("+1/+1"), "The nonland discard puts no counter on it").toBe(0);

  const giant = bob.put("battlefield", "Hill Giant");
  alice.put("battlefield", "Psychic Pickpocket", { asEffect: true }).destroy();
  game.resolve();
  game.chooseFreely(giant);
  game.resolveAll();
  expect(giant.zone, "A dead Psychic Pickpocket connives too, and its trigger for that returns Bob's Giant").toBe(
    "hand",
  );
});

export const earlierSpells = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shredder = alice.put("hand", "Ledger Shredder");

  alice.cast(shredder);
  game.resolveAll();
  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  expect(game.stack[0]?.source, "Shock is Alice's second spell, so the Shredder triggers").toBe(shredder);
});
