import { expect, scenario } from "judgecall";

export const about = "Reflecting Pool";

export default scenario(({ game, alice, bob }) => {
  const pool = alice.put("battlefield", "Reflecting Pool");
  alice.put("battlefield", "Pillar of the Paruns", { tapped: true });
  const shock = alice.put("hand", "Shock");

  alice.activate(pool);
  alice.choose("R");
  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "Beside Pillar of the Paruns, the Pool pays for a spell of one color").toBe(18);
});
