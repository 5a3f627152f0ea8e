import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Urza's Ruinous Blast";

export const twoInATurn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Isamaru, Hound of Konda");
  const first = alice.put("hand", "Urza's Ruinous Blast");
  const second = alice.put("hand", "Urza's Ruinous Blast");

  alice.cast(first);
  game.resolveAll();
  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.cast(second);
  game.resolveAll();
  expect(bears.zone, "Alice's second Blast of the turn works like the first").toBe("exile");
  expect([first.zone, second.zone], "Both go to her graveyard like any sorcery").toEqual(["graveyard", "graveyard"]);
});

export const needsALegend = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const blast = alice.put("hand", "Urza's Ruinous Blast");
  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Mox Amber");
  expectIllegal(() => alice.cast(blast), "205.4e", "A legendary artifact doesn't let Alice cast it");

  const jace = alice.put("battlefield", "Jace Beleren");
  expect(alice.canCast(blast), "A legendary planeswalker does").toBe(true);
  jace.remove();
  const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda");
  alice.cast(blast);
  isamaru.destroy();
  game.resolveAll();
  expect(bears.zone, "Cast with Isamaru, it resolves although he dies in response").toBe("exile");
});
