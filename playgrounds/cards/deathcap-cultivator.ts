import { expect, scenario } from "judgecall";

export const about = "Deathcap Cultivator";

export const tokensAndCopies = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const cultivator = alice.put("battlefield", "Deathcap Cultivator");
  alice.put("graveyard", "Grizzly Bears");
  alice.put("graveyard", "Forest");
  alice.put("graveyard", "Shock");
  const token = alice.put("battlefield", "Sol Ring", { token: true });
  const divination = alice.put("hand", "Divination");

  bob.cast(bob.put("hand", "Assassin's Trophy"), { targets: [token] });
  game.resolve();
  expect(
    [token.zone, token.exists, cultivator.has("deathtouch")],
    "While the Trophy resolves, a Sol Ring token in the graveyard isn't a fourth type",
  ).toEqual(["graveyard", true, false]);
  alice.choose(false);

  alice.cast(divination);
  alice.cast(alice.put("hand", "Twincast"), { targets: [divination] });
  game.resolve();
  bob.cast(bob.put("hand", "Dissolve"), { targets: game.stack.slice(0, 1) });
  game.resolve();
  expect(
    [game.question?.player, cultivator.has("deathtouch")],
    "While Bob scries for Dissolve, the countered copy of Divination isn't one either",
  ).toEqual([bob, false]);
  bob.choose([]);
  game.resolve();
  expect(cultivator.has("deathtouch"), "The real Divination is").toBe(true);
});

export const whichTypesCount = scenario(({ alice }) => {
  const cultivator = alice.put("battlefield", "Deathcap Cultivator");
  const first = ["Thalia, Guardian of Thraben", "Bonesplitter", "Forest"].map((name) => alice.put("graveyard", name));

  expect(
    cultivator.has("deathtouch"),
    "A legendary Human creature, an Equipment artifact and a basic land are only three types",
  ).toBe(false);
  alice.put("graveyard", "Invasion of Belenon");
  expect(cultivator.has("deathtouch"), "A battle is a fourth").toBe(true);
  for (const card of first) card.remove();
  alice.put("graveyard", "Tarfire");
  const jace = alice.put("graveyard", "Jace Beleren");
  expect(cultivator.has("deathtouch"), "The battle, a kindred instant and a planeswalker are four as well").toBe(true);
  jace.remove();
  alice.card("Invasion of Belenon", "graveyard").remove();
  alice.put("graveyard", "Glorious Anthem");
  alice.put("graveyard", "Divination");
  expect(cultivator.has("deathtouch"), "So are the kindred instant, an enchantment and a sorcery").toBe(true);
});
