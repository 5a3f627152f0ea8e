import { expect, scenario } from "judgecall";

export const about = "Alchemist's Refuge";

export const anyZone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  const refuge = alice.put("battlefield", "Alchemist's Refuge");
  const firebolt = alice.put("graveyard", "Firebolt");
  const divination = alice.put("graveyard", "Divination");

  alice.activate(refuge, { ability: 1 });
  game.resolveAll();
  expect(alice.canCast(divination), "Nothing lets Alice cast Divination from her graveyard").toBe(false);
  alice.cast(firebolt, { using: "flashback", targets: [bob] });
  expect(firebolt.zone, "She flashes back Firebolt, a sorcery, on Bob's turn").toBe("stack");
});

export const likeAnInstant = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("upkeep", bob);
  const refuge = alice.put("battlefield", "Alchemist's Refuge");
  const bears = alice.put("hand", "Grizzly Bears");
  const forest = alice.put("hand", "Forest");
  const shock = bob.put("hand", "Shock");

  alice.activate(refuge, { ability: 1 });
  game.resolveAll();
  bob.cast(shock, { targets: [alice] });
  alice.cast(bears);
  expect(
    game.stack.map((item) => item.source),
    "Alice casts the Bears in Bob's upkeep, in response to Shock",
  ).toEqual([bears, shock]);
  expect(alice.canPlay(forest), "She can't do that with a land").toBe(false);
});
