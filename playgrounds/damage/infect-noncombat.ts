import { expect, scenario } from "judgecall";

export const about = "Blight Mamba";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mamba = alice.put("battlefield", "Blight Mamba");
  const fire = alice.put("hand", "Soul's Fire");
  const second = alice.put("hand", "Soul's Fire");
  const jace = bob.put("battlefield", "Jace Beleren");

  alice.cast(fire, { targets: [mamba, bob] });
  game.resolveAll();
  expect([bob.life, bob.counters("poison")], "Infect gives poison outside combat too").toEqual([20, 1]);

  alice.cast(second, { targets: [mamba, jace] });
  game.resolveAll();
  expect(
    [jace.counters("loyalty"), jace.counters("-1/-1"), bob.counters("poison")],
    "A planeswalker just loses loyalty, as from any damage",
  ).toEqual([2, 0, 1]);
});
