import { expect, scenario } from "judgecall";

export const about = "Jace's Scrutiny";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const scrutiny = alice.put("hand", "Jace's Scrutiny");
  const unsummon = bob.put("hand", "Unsummon");
  const jacesScrutiny = alice.put("hand", "Jace's Scrutiny");

  alice.cast(scrutiny, { targets: [bears] });
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect(scrutiny.zone, "Jace's Scrutiny goes to the graveyard without resolving").toBe("graveyard");
  expect(alice.cards("battlefield"), "Alice gets no Clue").toEqual([]);

  alice.cast(jacesScrutiny, { targets: [giant] });
  game.resolveAll();
  expect(alice.cards("battlefield").length, "With a target that stays, she does investigate").toBe(1);
});
