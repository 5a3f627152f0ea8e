import { expect, scenario } from "judgecall";

export const about = "Firebolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const firebolt = alice.put("graveyard", "Firebolt");

  game.advanceTo("end");
  expect(alice.canCast(firebolt, { using: "flashback" }), "Alice can't flash back Firebolt in her end step").toBe(
    false,
  );

  game.advanceTo("precombat main", alice);
  alice.cast(firebolt, { targets: [bob], using: "flashback" });
  game.resolveAll();
  expect([bob.life, firebolt.zone], "She can in her main phase, and it is exiled").toEqual([18, "exile"]);
});
