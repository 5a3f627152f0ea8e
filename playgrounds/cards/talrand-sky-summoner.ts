import { expect, scenario } from "judgecall";

export const about = "Talrand, Sky Summoner";

export const drakeComesFirst = scenario(({ game, alice }) => {
  game.supplyMana();
  const talrand = alice.put("battlefield", "Talrand, Sky Summoner");
  alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Giant Growth");

  alice.cast(growth);
  expect(game.question?.options, "Alice picks a target from her two creatures, with no Drake yet").toHaveLength(2);
  alice.choose(talrand);
  game.resolve();
  expect([alice.cards("battlefield")[2], growth.zone], "The Drake arrives while Giant Growth is on the stack").toEqual([
    "Drake Token",
    "stack",
  ]);
});

export const spellCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Talrand, Sky Summoner");
  const fog = alice.put("hand", "Fog");

  alice.cast(fog);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [fog] });
  game.resolve();
  expect(fog.zone, "Fog is countered first").toBe("graveyard");
  game.resolveAll();
  expect(alice.cards("battlefield"), "Alice still gets a Drake").toContain("Drake Token");
});
