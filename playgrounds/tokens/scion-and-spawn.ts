import { expect, scenario } from "judgecall";

export const about = "Call the Scions";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const call = alice.put("hand", "Call the Scions");
  const invader = alice.put("hand", "Nest Invader");
  const banner = alice.put("hand", "Vanquisher's Banner");

  alice.cast(call);
  game.resolveAll();
  alice.cast(invader);
  game.resolveAll();
  const scion = alice.card("Eldrazi Scion");
  const spawn = alice.card("Eldrazi Spawn");
  expect([scion.power, [spawn.power, spawn.toughness]], "A Spawn is 0/1 where a Scion is 1/1").toEqual([1, [0, 1]]);

  alice.cast(banner);
  game.resolve();
  alice.choose("Eldrazi");
  expect([scion.power, spawn.power], "A bonus for Eldrazi reaches both").toEqual([2, 1]);
});
