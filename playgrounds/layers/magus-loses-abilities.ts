import { expect, scenario } from "judgecall";

export const about = "Magus of the Moon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const gate = alice.put("battlefield", "Simic Guildgate");
  const magus = bob.put("battlefield", "Magus of the Moon");
  const turnToFrog = alice.put("hand", "Turn to Frog");
  const shock = alice.put("hand", "Shock");

  alice.cast(turnToFrog, { targets: [magus] });
  game.resolveAll();
  expect([magus.power, magus.toughness], "The Magus is a 1/1 Frog without abilities").toEqual([1, 1]);
  expect(
    [gate.is("Mountain"), gate.is("Gate"), gate.couldProduce()],
    "The Guildgate is still a Mountain, no Gate, and taps only for red",
  ).toEqual([true, false, ["R"]]);

  alice.cast(shock, { targets: [magus] });
  game.resolveAll();
  expect(gate.couldProduce(), "Killing the Magus is what frees it").toEqual(["U", "G"]);
});
