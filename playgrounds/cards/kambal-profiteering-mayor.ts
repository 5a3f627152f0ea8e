import { expect, scenario } from "judgecall";

export const about = "Kambal, Profiteering Mayor";

export const enterAbilities = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Kambal, Profiteering Mayor");

  bob.createToken("Elvish Visionary");
  game.resolveAll();
  game.chooseFreely();
  game.resolveAll();
  expect(alice.cards("hand"), "Alice's copy of a token Visionary draws her a card").toHaveLength(1);

  game.advanceTo("upkeep", bob);
  bob.createToken("Spike Feeder");
  game.resolveAll();
  expect(alice.card("Spike Feeder").counters("+1/+1"), "Her copy of a token Feeder enters with two counters").toBe(2);

  game.advanceTo("upkeep", alice);
  bob.createToken("Adaptive Automaton");
  bob.choose("Elf");
  game.resolve();
  alice.choose("Goblin");
  expect(
    alice.card("Adaptive Automaton").is("Goblin"),
    "Her copy of a token Automaton gets its own choice of type",
  ).toBe(true);
});

export const asItWasMade = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Kambal, Profiteering Mayor");
  const call = alice.put("hand", "Call of the Herd");
  const frog = alice.put("hand", "Turn to Frog");

  alice.cast(call);
  game.resolve();
  const elephant = alice.card("Elephant Token");
  elephant.addCounters("+1/+1", 2);
  alice.put("battlefield", "Bonesplitter", { attachedTo: elephant });
  alice.put("battlefield", "Holy Strength", { attachedTo: elephant });
  alice.cast(frog, { targets: [elephant] });
  game.resolveAll();
  const copy = bob.card("Elephant Token");
  expect(
    [copy.is("Elephant"), copy.colors, copy.power],
    "Alice's token is now an armed blue Frog with counters, but Bob's is a green 3/3 Elephant",
  ).toEqual([true, ["G"], 3]);
  expect([elephant.tapped, copy.tapped], "His is tapped, as Kambal says, though hers isn't").toEqual([false, true]);
});

export const copiesCopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Kambal, Profiteering Mayor");
  const cornucopia = alice.put("hand", "Astral Cornucopia");
  const artistry = alice.put("hand", "Saheeli's Artistry");

  alice.cast(cornucopia, { x: 2 });
  game.resolveAll();
  alice.cast(artistry, { modes: [0], targets: [cornucopia] });
  game.resolveAll();
  const copy = bob.card("Astral Cornucopia");
  expect(copy.name, "Alice makes a token Cornucopia, so Bob gets one too").toBe("Astral Cornucopia");
  expect([copy.manaValue, copy.counters("charge")], "Its X is 0, so it has mana value 0 and no counters").toEqual([
    0, 0,
  ]);
});
