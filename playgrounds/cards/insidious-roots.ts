import { expect, scenario } from "judgecall";

export const about = "Insidious Roots";

export const onceForMany = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Insidious Roots");
  alice.put("graveyard", "Grizzly Bears");
  alice.put("graveyard", "Hill Giant");
  const crypt = bob.put("battlefield", "Tormod's Crypt");

  bob.activate(crypt, { targets: [alice] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Two creature cards are exiled at once, for one Plant").toEqual([
    "Insidious Roots",
    "Plant Token",
  ]);
});

export const itself = scenario(({ alice }) => {
  const roots = alice.put("battlefield", "Insidious Roots", { token: true });
  alice.put("battlefield", "Opalescence");

  alice.activate(roots);
  alice.choose("R");
  expect(alice.manaPool, "Animated by Opalescence, the token Roots taps for mana").toBe("{R}");
});
