import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Think Twice";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const firebolt = alice.put("graveyard", "Firebolt");
  const think = alice.put("graveyard", "Think Twice");
  const cremate = bob.put("hand", "Cremate");

  game.advanceTo("upkeep", bob);
  expectIllegal(
    () => alice.cast(firebolt, { targets: [bob], using: "flashback" }),
    "307.1",
    "Alice can't flash back a sorcery on Bob's turn",
  );

  bob.cast(cremate, { targets: [firebolt] });
  alice.cast(think, { using: "flashback" });
  expect(think.zone, "She can flash back an instant then, even in response").toBe("stack");

  game.resolveAll();
  expect([firebolt.zone, bob.life], "Firebolt is exiled unused").toEqual(["exile", 20]);
});
