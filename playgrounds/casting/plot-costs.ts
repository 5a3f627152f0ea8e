import { defineCard, expect, expectIllegal, scenario } from "judgecall";

export const about = "Djinn of Fool's Fall";

export default scenario(({ game, alice, bob }) => {
  defineCard({
    name: "Planned Blaze",
    manaCost: "{X}{R}",
    typeLine: "Sorcery",
    text: "Kicker {2}\nPlanned Blaze deals X damage to any target. If this spell was kicked, you gain 3 life.\nPlot {R}",
  });
  defineCard({
    name: "Planned Rider",
    manaCost: "{2}{R}",
    typeLine: "Creature — Knight",
    text: "As an additional cost to cast this spell, sacrifice a creature.\nDash {R}\nPlot {R}",
    power: 2,
    toughness: 2,
  });
  game.supplyMana();
  const blaze = alice.put("hand", "Planned Blaze");
  const rider = alice.put("hand", "Planned Rider");
  const djinn = alice.put("hand", "Djinn of Fool's Fall");

  for (const card of [blaze, rider, djinn]) alice.use(card, "plot");
  game.advanceTo("precombat main", alice);
  expectIllegal(
    () => alice.cast(blaze, { targets: [bob], x: 3, kicked: false }),
    "107.3b",
    "X can't be 3 for a plotted card",
  );

  alice.cast(blaze, { targets: [bob], kicked: true });
  game.resolveAll();
  expect([alice.life, bob.life], "It can be kicked, and X is 0").toEqual([23, 20]);
  expectIllegal(() => alice.cast(rider), "118.3", "A required sacrifice is still required");

  alice.cast(djinn);
  game.resolveAll();
  expectIllegal(() => alice.cast(rider, { using: "dash" }), "601.3", "A plotted card can't be cast for its dash cost");

  alice.cast(rider);
  game.resolveAll();
  expect([rider.zone, djinn.zone], "With the sacrifice paid, the plotted card is cast").toEqual([
    "battlefield",
    "graveyard",
  ]);
});
