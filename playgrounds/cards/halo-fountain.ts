import { expect, scenario } from "judgecall";

export const about = "Halo Fountain";

export const tapThenUntap = scenario(({ game, alice }) => {
  const fountain = alice.put("battlefield", "Halo Fountain");
  const pilgrim = alice.put("battlefield", "Avacyn's Pilgrim");

  alice.activate(fountain, { ability: 0 });
  game.resolveAll();
  expect(
    [pilgrim.tapped, alice.cards("battlefield")[2]],
    "The Pilgrim taps for the mana and untaps for the cost, and Alice gets a Citizen",
  ).toEqual([false, "Citizen Token"]);
});

export const noTimeToRespond = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const fountain = alice.put("battlefield", "Halo Fountain");
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true });
  alice.put("battlefield", "Hill Giant", { tapped: true });
  const shock = bob.put("hand", "Shock");

  alice.activate(fountain, { ability: 0 });
  expect(bob.canCast(shock), "Bob can't cast Shock while Alice is paying").toBe(false);
  alice.choose(bears);
  expect([bears.tapped, game.stack.length], "The Bears untap as a cost, before the ability resolves").toEqual([
    false,
    1,
  ]);
  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Killing them afterwards doesn't stop the Citizen").toContain("Citizen Token");
});
