import { expect, scenario } from "judgecall";

export const about = "Auspicious Arrival";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Auspicious Arrival");
  const second = alice.put("hand", "Auspicious Arrival");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(first, { targets: [bears] });
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "With the target gone, no Clue is created").toEqual([]);

  alice.cast(second, { targets: [giant] });
  game.resolveAll();
  expect(alice.card("Clue").zone, "With the target still there, Alice investigates").toBe("battlefield");
});
