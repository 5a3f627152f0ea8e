import { expect, scenario } from "judgecall";

export const about = "Aven Tactician";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const elves = alice.put("battlefield", "Llanowar Elves");
  const knight = alice.put("battlefield", "Black Knight");
  const tactician = alice.put("hand", "Aven Tactician");
  const second = alice.put("hand", "Aven Tactician");
  const shock = bob.put("hand", "Shock");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(tactician);
  game.resolve();
  bob.cast(shock, { targets: [elves] });
  game.resolveAll();
  expect(
    knight.counters("+1/+1"),
    "The Elves die in response, so the white ability bolsters the Knight with protection from white",
  ).toBe(1);
  expect(tactician.counters("+1/+1"), "The tougher Tactician gets nothing").toBe(0);

  bob.cast(bolt, { targets: [knight] });
  game.resolveAll();
  alice.cast(second);
  game.resolveAll();
  alice.choose(second);
  expect(second.counters("+1/+1"), "With nothing smaller around, a Tactician can bolster itself").toBe(1);
});
