import { expect, scenario } from "judgecall";

export const about = "Tomakul Honor Guard";

export default scenario(({ game, alice, bob }) => {
  const first = alice.put("battlefield", "Powerstone", { token: true });
  const second = alice.put("battlefield", "Powerstone", { token: true });
  alice.put("battlefield", "Mountain");
  const shock = alice.put("hand", "Shock");
  const guard = bob.put("battlefield", "Tomakul Honor Guard");

  alice.cast(shock, { targets: [guard] });
  game.resolve();
  alice.choose(true);
  game.resolveAll();
  expect([guard.zone, first.tapped, second.tapped], "Two Powerstones pay a ward cost").toEqual([
    "graveyard",
    true,
    true,
  ]);
});
