import { expect, scenario } from "judgecall";

export const about = "Enduring Innocence";

export const tokenCopy = scenario(({ game, alice }) => {
  const token = alice.put("battlefield", "Enduring Innocence", { token: true });

  token.destroy();
  expect(game.stack, "The token's ability triggers").toHaveLength(1);
  game.resolveAll();
  expect(alice.cards("battlefield"), "Nothing returns").toEqual([]);
});

export const powerAsItEnters = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Enduring Innocence");
  const ballista = alice.put("hand", "Walking Ballista");
  const growth = alice.put("hand", "Giant Growth");

  alice.cast(ballista, { x: 3 });
  game.resolve();
  expect(game.stack, "A Ballista that enters with three counters is too big").toHaveLength(0);

  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  alice.cast(growth, { targets: [bears] });
  game.resolveAll();
  expect([bears.power, alice.cards("hand")], "The Bears grow in response, and Alice still draws").toEqual([
    5,
    ["Wastes"],
  ]);
});

export const nontokenCopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const innocence = bob.put("battlefield", "Enduring Innocence");
  const juggernaut = alice.put("battlefield", "Juggernaut");
  const polymorph = alice.put("hand", "True Polymorph");

  alice.cast(polymorph, { targets: [juggernaut, innocence] });
  game.resolveAll();
  juggernaut.destroy();
  game.resolveAll();
  expect(
    [juggernaut.zone, juggernaut.name, juggernaut.is("enchantment")],
    "The Juggernaut dies as a copy, and returns as an enchantment",
  ).toEqual(["battlefield", "Juggernaut", true]);
  expect([juggernaut.is("artifact"), juggernaut.is("creature")], "It is neither an artifact nor a creature").toEqual([
    false,
    false,
  ]);
});

export const losesCreatureTypes = scenario(({ game, alice }) => {
  const innocence = alice.put("battlefield", "Enduring Innocence");
  expect([innocence.is("Sheep"), innocence.is("Glimmer")], "As a creature, it is a Sheep Glimmer").toEqual([
    true,
    true,
  ]);

  innocence.destroy();
  game.resolveAll();
  expect([innocence.zone, innocence.is("Sheep"), innocence.is("Glimmer")], "It returns with neither type").toEqual([
    "battlefield",
    false,
    false,
  ]);
});
