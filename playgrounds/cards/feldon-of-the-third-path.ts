import { expect, scenario } from "judgecall";

export const about = "Feldon of the Third Path";

export const entersAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const feldon = alice.put("battlefield", "Feldon of the Third Path");

  alice.activate(feldon, { targets: [alice.put("graveyard", "Elvish Visionary")] });
  game.resolveAll();
  expect(alice.cards("hand"), "A token Visionary draws a card").toHaveLength(1);
  feldon.untap();
  alice.activate(feldon, { targets: [alice.put("graveyard", "Spike Feeder")] });
  game.resolveAll();
  expect(alice.card("Spike Feeder").counters("+1/+1"), "A token Feeder enters with two counters").toBe(2);
  feldon.untap();
  alice.activate(feldon, { targets: [alice.put("graveyard", "Voice of All")] });
  game.resolveAll();
  alice.choose("red");
  expect(
    bob.canCast(bob.put("hand", "Shock"), { targets: [alice.card("Voice of All")] }),
    "A token Voice of All chooses red, so Shock can't target it",
  ).toBe(false);
});

export const doubled = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const feldon = alice.put("battlefield", "Feldon of the Third Path");
  alice.put("battlefield", "Doubling Season");
  const giant = alice.put("graveyard", "Hill Giant");

  alice.activate(feldon, { targets: [giant] });
  game.resolveAll();
  const first = alice.card("Hill Giant", "battlefield", 0);
  const second = alice.card("Hill Giant", "battlefield", 1);
  expect([first.has("haste"), second.has("haste")], "Both Giants have haste").toEqual([true, true]);
  game.advanceTo("upkeep", bob);
  expect([first.zone, second.zone], "Both are sacrificed at the end of the turn").toEqual(["graveyard", "graveyard"]);
});

export const cloneOfTheToken = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const feldon = alice.put("battlefield", "Feldon of the Third Path");
  const giant = alice.put("graveyard", "Hill Giant");

  alice.activate(feldon, { targets: [giant] });
  game.resolveAll();
  giant.moveTo("exile", { asEffect: true });
  const token = alice.card("Hill Giant");
  const clone = alice.put("battlefield", "Clone", { asEffect: true });
  game.chooseFreely(true, token);
  expect(
    [clone.name, clone.is("artifact")],
    "With the card gone from the graveyard, the Clone is still an artifact Hill Giant",
  ).toEqual(["Hill Giant", true]);
  expect(clone.has("haste"), "It doesn't have haste").toBe(false);
  game.advanceTo("upkeep", bob);
  expect([token.exists, clone.zone], "Only the token is sacrificed").toEqual([false, "battlefield"]);
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const feldon = alice.put("battlefield", "Feldon of the Third Path");
  alice.put("battlefield", "Glorious Anthem");
  const ballista = alice.put("graveyard", "Walking Ballista");

  alice.activate(feldon, { targets: [ballista] });
  game.resolveAll();
  const token = alice.card("Walking Ballista");
  expect([token.counters("+1/+1"), token.manaValue], "The token Ballista has no counters, and mana value 0").toEqual([
    0, 0,
  ]);
});

export const printedOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const feldon = alice.put("battlefield", "Feldon of the Third Path");
  const angel = alice.put("battlefield", "Serra Angel", { counters: { "+1/+1": 1 } });
  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [angel] });
  game.resolveAll();
  angel.destroy();

  alice.activate(feldon, { targets: [angel] });
  game.resolveAll();
  const token = alice.card("Serra Angel");
  expect(
    [token.power, token.toughness, token.colors, token.has("flying")],
    "The Angel died as a Frog with a counter, but the token is a white 4/4 flier",
  ).toEqual([4, 4, ["W"], true]);
  expect([token.is("artifact"), token.is("Angel")], "It is an artifact as well as an Angel").toEqual([true, true]);
});
