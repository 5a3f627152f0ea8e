import { expect, scenario } from "judgecall";

export const about = "Phantom Interference";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = bob.put("battlefield", "Hill Giant");
  const ring = bob.put("battlefield", "Sol Ring");
  const derailment = alice.put("hand", "Explosive Derailment");
  const interference = alice.put("hand", "Phantom Interference");
  const unsummon = bob.put("hand", "Unsummon");
  const shock = bob.put("hand", "Shock");
  const remand = bob.put("hand", "Unsubstantiate");

  alice.cast(derailment, { targets: [giant, ring], modes: [0, 1] });
  bob.cast(unsummon, { targets: [giant] });
  game.resolveAll();
  expect([giant.zone, ring.zone], "One target escapes, and the other is still destroyed").toEqual([
    "hand",
    "graveyard",
  ]);

  bob.cast(shock, { targets: [alice] });
  alice.cast(interference, { targets: [shock], modes: [0, 1] });
  bob.cast(remand, { targets: [shock] });
  game.resolveAll();
  expect(
    alice.cards("battlefield"),
    "With its only target gone, Phantom Interference doesn't even make its Spirit",
  ).toEqual([]);
});
