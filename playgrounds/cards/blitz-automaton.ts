import { expect, scenario } from "judgecall";

export const about = "Blitz Automaton";

export const smallOnlyWhenCastSo = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const automaton = alice.put("hand", "Blitz Automaton");
  const unearth = alice.put("hand", "Unearth");

  alice.cast(automaton, { using: "prototype" });
  expect(
    [automaton.colors, automaton.manaValue, automaton.power, automaton.toughness],
    "Prototyped, the spell is a red 3/2 with mana value 3",
  ).toEqual([["R"], 3, 3, 2]);
  game.resolve();
  expect([automaton.colors, automaton.manaValue, automaton.power, automaton.toughness], "So is the permanent").toEqual([
    ["R"],
    3,
    3,
    2,
  ]);
  expect(
    [automaton.name, automaton.has("haste"), automaton.is("artifact"), automaton.is("Construct")],
    "It is still Blitz Automaton, an artifact Construct with haste",
  ).toEqual(["Blitz Automaton", true, true, true]);
  automaton.destroy();
  expect(
    [automaton.colors, automaton.manaValue, alice.canCast(unearth, { targets: [automaton] })],
    "In the graveyard it is colorless with mana value 7, too much for Unearth",
  ).toEqual([[], 7, false]);

  automaton.moveTo("hand");
  alice.cast(automaton, { using: "prototype" });
  bob.cast(bob.put("hand", "Reprieve"), { targets: [automaton] });
  game.resolve();
  expect(
    [automaton.colors, automaton.manaValue],
    "Returned from the stack to her hand, it is colorless with mana value 7 again",
  ).toEqual([[], 7]);
  alice.cast(automaton, { using: "normal" });
  game.resolve();
  expect(
    [automaton.colors, automaton.power, automaton.has("haste")],
    "Cast normally, it is a colorless 6/4 with haste",
  ).toEqual([[], 6, true]);
});

export const freePrototype = scenario(({ game, alice }) => {
  game.supplyMana();
  const urza = alice.put("battlefield", "Urza, Lord High Artificer");
  const [automaton] = alice.setLibrary(["Blitz Automaton"]);

  alice.activate(urza, { ability: 1 });
  game.resolve();
  expect(alice.canCast(automaton, { using: "free" }), "Urza lets Alice cast it for free at full size").toBe(true);
  alice.cast(automaton);
  alice.choose("Blitz Automaton prototyped: Urza, Lord High Artificer ({0})");
  game.resolve();
  expect(
    [automaton.manaSpent, automaton.power, automaton.has("haste")],
    "She casts it prototyped instead, and gets a hasty 3/2 for no mana",
  ).toEqual([0, 3, true]);
});

export const copies = scenario(({ game, alice }) => {
  game.supplyMana();
  const automaton = alice.put("hand", "Blitz Automaton");
  const clone = alice.put("hand", "Clone");

  alice.cast(automaton, { using: "prototype" });
  alice.cast(alice.put("hand", "Double Major"), { targets: [automaton] });
  game.resolveAll();
  const token = alice.card("Blitz Automaton", "battlefield");
  expect(
    [token.token, token.power, token.colors, token.has("haste")],
    "A copy of the spell becomes a red 3/2 token with haste",
  ).toEqual([true, 3, ["R"], true]);
  alice.cast(alice.put("hand", "Cackling Counterpart"), { targets: [automaton] });
  game.resolve();
  const counterpart = alice.card("Blitz Automaton", "battlefield", 2);
  expect([counterpart.power, counterpart.colors], "A token copy of the permanent is a red 3/2").toEqual([3, ["R"]]);
  alice.cast(clone);
  game.resolve();
  alice.choose(automaton);
  expect([clone.power, clone.colors, clone.manaValue], "So is a Clone of it, with mana value 3").toEqual([3, ["R"], 3]);
});

export const fromGraveyard = scenario(({ game, alice }) => {
  game.supplyMana();
  const emry = alice.put("battlefield", "Emry, Lurker of the Loch");
  const automaton = alice.put("graveyard", "Blitz Automaton");

  alice.activate(emry, { targets: [automaton] });
  game.resolve();
  alice.cast(automaton, { using: "prototype" });
  game.resolve();
  expect(
    [automaton.manaSpent, automaton.power, automaton.has("haste")],
    "Emry lets Alice cast it from her graveyard as a hasty 3/2 for three mana",
  ).toEqual([3, 3, true]);
});

export const judgedAsPrototype = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const chandra = alice.put("battlefield", "Chandra, Dressed to Kill", { counters: { loyalty: 8 } });
  const automaton = alice.put("library", "Blitz Automaton");

  alice.activate(chandra, { ability: 2 });
  game.resolve();
  expect(
    alice.canCast(automaton, { using: "normal" }),
    "Chandra allows only red spells, so Alice can't cast the exiled Automaton at full size",
  ).toBe(false);
  alice.cast(automaton, { using: "prototype" });
  alice.choose(bob);
  game.resolveAll();
  expect(
    [automaton.zone, automaton.power, automaton.has("haste")],
    "She can cast the red prototype, and gets a hasty 3/2",
  ).toEqual(["battlefield", 3, true]);
});
