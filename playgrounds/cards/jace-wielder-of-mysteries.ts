import { expect, scenario } from "judgecall";

export const about = "Jace, Wielder of Mysteries";

export const millThenDraw = scenario(({ game, alice }) => {
  const jace = alice.put("battlefield", "Jace, Wielder of Mysteries");
  alice.setLibrary(["Forest", "Island", "Shock", "Swamp"]);

  alice.activate(jace, { ability: 0, targets: [alice] });
  game.resolve();
  expect([alice.cards("graveyard"), alice.cards("hand")], "Alice mills the top two cards and draws the third").toEqual([
    ["Forest", "Island"],
    ["Shock"],
  ]);
});

export const cannotWin = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Jace, Wielder of Mysteries");
  bob.put("battlefield", "Platinum Angel");
  alice.setLibrary([]);

  alice.draw();
  expect([game.over, alice.lost], "Bob's Platinum Angel stops Alice from winning, but she doesn't lose").toEqual([
    false,
    false,
  ]);
});

export const illegalTarget = scenario(({ game, alice, bob }) => {
  const jace = alice.put("battlefield", "Jace, Wielder of Mysteries");

  alice.activate(jace, { ability: 0, targets: [bob] });
  bob.put("battlefield", "Leyline of Sanctity");
  game.resolve();
  expect(
    [bob.cards("graveyard"), alice.cards("hand")],
    "Bob gains hexproof in response, so he mills nothing and Alice draws nothing",
  ).toEqual([[], []]);
});

export const activePlayerFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Jace, Wielder of Mysteries");
  bob.put("battlefield", "Jace, Wielder of Mysteries");
  const skeins = bob.put("hand", "Vision Skeins");
  alice.setLibrary(["Island"]);
  bob.setLibrary([]);

  bob.cast(skeins);
  game.resolve();
  expect(game.winner, "Alice makes both her draws before Bob makes one, and wins").toBe(alice);
});

export const thenTheNextPlayer = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  alice.put("battlefield", "Jace, Wielder of Mysteries");
  bob.put("battlefield", "Jace, Wielder of Mysteries");
  carol.put("battlefield", "Jace, Wielder of Mysteries");
  const skeins = alice.put("hand", "Vision Skeins");
  bob.setLibrary(["Island"]);
  carol.setLibrary([]);

  alice.cast(skeins);
  game.resolve();
  expect(
    [alice.cards("hand").length, game.winner],
    "Alice draws her two cards, and then Bob wins before Carol draws",
  ).toEqual([2, bob]);
});

export const ultimateWins = scenario(({ game, alice }) => {
  const jace = alice.put("battlefield", "Jace, Wielder of Mysteries", { counters: { loyalty: 8 } });
  alice.setLibrary(["Island", "Island", "Island"]);

  alice.activate(jace, { ability: 1 });
  expect(jace.zone, "Jace spends all his loyalty and dies").toBe("graveyard");
  game.resolve();
  expect([alice.cards("hand").length, game.winner], "Alice draws her last three cards and wins").toEqual([3, alice]);
});
