import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Village Rites";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Omniscience");
  const burst = alice.put("hand", "Burst Lightning");
  const rites = alice.put("hand", "Village Rites");
  alice.addMana("{4}");

  alice.cast(burst, { targets: [bob], using: "free", kicked: true });
  game.resolveAll();
  expect([bob.life, alice.manaPool], "Alice pays just the kicker, and the free spell is kicked").toEqual([16, ""]);
  expectIllegal(
    () => alice.cast(rites, { using: "free" }),
    "118.3",
    "With no creature to sacrifice, she can't cast Village Rites even for free",
  );

  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(rites, { using: "free" });
  expect([rites.zone, bears.zone], "With a creature she can, and it is sacrificed").toEqual(["stack", "graveyard"]);
});
