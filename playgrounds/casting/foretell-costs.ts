import { defineCard, expect, expectIllegal, scenario } from "judgecall";

export const about = "Scorn Effigy";

export default scenario(({ game, alice, bob }) => {
  defineCard({
    name: "Distant Spark",
    manaCost: "{2}{R}",
    typeLine: "Instant",
    text: "Kicker {2}\nDistant Spark deals 1 damage to any target. If this spell was kicked, it deals 3 damage instead.\nForetell {R}",
  });
  defineCard({
    name: "Distant Rite",
    manaCost: "{2}{B}",
    typeLine: "Instant",
    text: "As an additional cost to cast this spell, sacrifice a creature.\nYou gain 5 life.\nForetell {B}",
  });
  defineCard({
    name: "Distant Rider",
    manaCost: "{2}{R}",
    typeLine: "Creature — Knight",
    text: "Dash {R}\nForetell {1}",
    power: 2,
    toughness: 2,
  });
  game.supplyMana();
  const spark = alice.put("hand", "Distant Spark");
  const rite = alice.put("hand", "Distant Rite");
  const rider = alice.put("hand", "Distant Rider");
  const effigy = alice.put("hand", "Scorn Effigy");

  for (const card of [spark, rite, rider, effigy]) alice.use(card, "foretell");
  game.advanceTo("precombat main", alice);
  expectIllegal(() => alice.cast(rider, { using: "dash" }), "601.3", "A foretold card can't be cast for its dash cost");

  alice.cast(spark, { targets: [bob], kicked: true });
  game.resolveAll();
  expect(bob.life, "A foretold card can be kicked").toBe(17);
  expectIllegal(() => alice.cast(rite), "118.3", "A required sacrifice is still required");

  alice.cast(effigy);
  game.resolveAll();
  alice.cast(rite);
  game.resolveAll();
  expect([effigy.zone, alice.life], "With a creature to sacrifice, the foretold spell can be cast").toEqual([
    "graveyard",
    25,
  ]);
});
