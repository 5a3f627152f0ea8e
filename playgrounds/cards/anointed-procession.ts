import { expect, scenario } from "judgecall";

export const about = "Anointed Procession";

export const allAlikeAndAtOnce = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Anointed Procession");
  const warden = alice.put("battlefield", "Soul Warden");
  const counterpart = alice.put("hand", "Cackling Counterpart");

  alice.cast(counterpart, { targets: [warden] });
  game.resolveAll();
  game.chooseFreely();
  const tokens = [alice.card("Soul Warden", "battlefield", 1), alice.card("Soul Warden", "battlefield", 2)];
  expect(
    tokens.map((token) => [token.colors, token.is("Cleric"), token.power, token.toughness]),
    "Both tokens are white 1/1 Clerics named Soul Warden",
  ).toEqual([
    [["W"], true, 1, 1],
    [["W"], true, 1, 1],
  ]);
  expect(alice.life, "Each sees the other enter, and the first Warden sees both, for 4 life").toBe(24);
});

export const eachKindDoubled = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Anointed Procession");
  const menace = alice.put("hand", "Bestial Menace");

  alice.cast(menace);
  game.resolve();
  expect(alice.cards("battlefield").slice(1), "Alice gets two each of the Snake, the Wolf and the Elephant").toEqual([
    "Snake Token",
    "Snake Token",
    "Wolf Token",
    "Wolf Token",
    "Elephant Token",
    "Elephant Token",
  ]);
});

export const allLeaveLater = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Anointed Procession");
  const geist = alice.put("battlefield", "Geist of Saint Traft");

  alice.attack(geist);
  game.resolveAll();
  game.advanceTo("end of combat");
  expect(bob.life, "Geist and two Angels deal Bob 10 damage").toBe(10);
  game.resolveAll();
  expect(alice.cards("battlefield"), "Both Angels are exiled at end of combat").toEqual([
    "Anointed Procession",
    "Geist of Saint Traft",
  ]);
});

export const separateChoices = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Anointed Procession");
  const feldon = alice.put("battlefield", "Feldon of the Third Path");
  const clone = alice.put("graveyard", "Clone");
  const angel = bob.put("battlefield", "Serra Angel");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.activate(feldon, { targets: [clone] });
  game.resolve();
  alice.choose(angel);
  alice.choose(giant);
  expect(
    alice.cards("battlefield").slice(2),
    "Feldon makes two Clone tokens: one copies the Angel, and the other the Giant",
  ).toEqual(["Serra Angel", "Hill Giant"]);
});

export const processionsMultiply = scenario(({ alice }) => {
  alice.put("battlefield", "Anointed Procession");
  alice.put("battlefield", "Anointed Procession");

  alice.createToken("Treasure");
  expect(
    alice.cards("battlefield").filter((name) => name.includes("Treasure")),
    "With two Processions, one Treasure becomes four",
  ).toHaveLength(4);
  alice.put("battlefield", "Anointed Procession");
  alice.createToken("Food");
  expect(
    alice.cards("battlefield").filter((name) => name.includes("Food")),
    "With three, one Food becomes eight",
  ).toHaveLength(8);
});
