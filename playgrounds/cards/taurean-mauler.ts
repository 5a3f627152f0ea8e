import { expect, scenario } from "judgecall";

export const about = "Taurean Mauler";

export const counterFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mauler = alice.put("battlefield", "Taurean Mauler");
  const counterspell = alice.put("hand", "Counterspell");
  const shock = bob.put("hand", "Shock");
  const murder = bob.put("hand", "Murder");

  bob.cast(shock, { targets: [mauler] });
  game.resolve();
  alice.choose(true);
  game.resolve();
  expect([mauler.zone, mauler.damage], "The Mauler grows first and survives Shock").toEqual(["battlefield", 2]);

  bob.cast(murder, { targets: [mauler] });
  alice.cast(counterspell, { targets: [murder] });
  game.resolveAll();
  alice.choose(true);
  expect(
    [murder.zone, mauler.counters("+1/+1")],
    "Murder is countered, and the Mauler still gets a counter for it",
  ).toEqual(["graveyard", 2]);
});
