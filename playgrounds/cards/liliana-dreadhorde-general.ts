import { expect, scenario } from "judgecall";

export const about = "Liliana, Dreadhorde General";

export const ultimateInTurnOrder = scenario(({ game, alice, bob, carol }) => {
  const liliana = alice.put("battlefield", "Liliana, Dreadhorde General", { counters: { loyalty: 9 } });
  const bears = bob.put("battlefield", "Grizzly Bears");
  const artist = bob.put("battlefield", "Blood Artist");
  const giant = carol.put("battlefield", "Hill Giant");
  const lions = carol.put("battlefield", "Savannah Lions");

  alice.activate(liliana, { ability: 2 });
  game.resolve();
  expect(game.question?.player, "Bob, who is next in turn order, chooses first").toBe(bob);
  bob.choose(bears);
  expect([game.question?.player, artist.zone], "Carol chooses after him, with nothing sacrificed yet").toEqual([
    carol,
    "battlefield",
  ]);
  carol.choose(giant);
  game.chooseFreely(alice);
  expect(
    [artist.zone, lions.zone, game.stack.length],
    "Blood Artist and the Lions go together, so the Artist triggers for both",
  ).toEqual(["graveyard", "graveyard", 2]);
});

export const ultimateInTheirTurn = scenario(({ game, alice, bob, carol }) => {
  game.startAt("upkeep", carol);
  const liliana = alice.put("battlefield", "Liliana, Dreadhorde General", { counters: { loyalty: 9 } });
  alice.addEmblem("Teferi, Temporal Archmage");
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Serra Angel");
  const giant = carol.put("battlefield", "Hill Giant");
  carol.put("battlefield", "Savannah Lions");

  alice.activate(liliana, { ability: 2 });
  game.resolve();
  expect(game.question?.player, "It is Carol's turn, so she chooses first").toBe(carol);
  carol.choose(giant);
  expect(game.question?.player, "Bob chooses second").toBe(bob);
  game.chooseFreely();
});

export const sacrificeTwo = scenario(({ game, alice, bob, carol }) => {
  const liliana = alice.put("battlefield", "Liliana, Dreadhorde General");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const lions = alice.put("battlefield", "Savannah Lions");
  alice.put("battlefield", "Serra Angel");
  const elves = bob.put("battlefield", "Llanowar Elves");
  const thopter = bob.put("battlefield", "Ornithopter");
  bob.put("battlefield", "Craw Wurm");
  const giant = carol.put("battlefield", "Hill Giant");

  alice.activate(liliana, { ability: 1 });
  game.resolve();
  expect(game.question?.player, "Alice, whose turn it is, chooses first").toBe(alice);
  alice.choose([bears, lions]);
  expect([game.question?.player, bears.zone], "Bob chooses next, with her creatures still on the battlefield").toEqual([
    bob,
    "battlefield",
  ]);
  bob.choose([elves, thopter]);
  expect([bears.zone, elves.zone, giant.zone], "Then all of them go, along with Carol's only creature").toEqual([
    "graveyard",
    "graveyard",
    "graveyard",
  ]);
});

export const diesWithThem = scenario(({ game, alice }) => {
  game.supplyMana();
  const liliana = alice.put("battlefield", "Liliana, Dreadhorde General");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Planar Cleansing"));
  game.resolveAll();
  game.chooseFreely();
  expect(
    [liliana.zone, alice.cards("hand").length],
    "Liliana is destroyed with two creatures, and Alice draws two cards",
  ).toEqual(["graveyard", 2]);
});

export const diesAsACreature = scenario(({ game, alice }) => {
  const liliana = alice.put("battlefield", "Liliana, Dreadhorde General");
  const sarkhan = alice.put("battlefield", "Sarkhan the Masterless");

  alice.activate(sarkhan, { ability: 0 });
  game.resolve();
  liliana.destroy();
  game.resolveAll();
  expect(alice.cards("hand"), "Sarkhan made Liliana a creature, so her own death draws Alice a card").toHaveLength(1);
});

export const severalTypes = scenario(({ game, alice, bob, carol }) => {
  const liliana = alice.put("battlefield", "Liliana, Dreadhorde General", { counters: { loyalty: 9 } });
  const thopter = bob.put("battlefield", "Ornithopter");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Courser of Kruphix");
  const courser = carol.put("battlefield", "Courser of Kruphix");
  carol.put("battlefield", "Hill Giant");
  carol.put("battlefield", "Glorious Anthem");

  alice.activate(liliana, { ability: 2 });
  game.resolve();
  bob.choose(bears);
  carol.choose(courser);
  carol.choose(courser);
  expect(
    [thopter.zone, bob.cards("battlefield").length],
    "Bob keeps three creatures: one as his artifact, one as his creature and one as his enchantment",
  ).toEqual(["battlefield", 3]);
  expect(
    carol.cards("battlefield"),
    "Carol picks her Courser as both creature and enchantment, and loses the rest",
  ).toEqual(["Courser of Kruphix"]);
});
