import { expect, scenario } from "judgecall";

export const about = "Nyxborn Wolf";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const wolf = alice.put("hand", "Nyxborn Wolf");
  const twiddle = bob.put("hand", "Pressure Point");
  const murder = bob.put("hand", "Murder");

  alice.cast(wolf, { targets: [bears], using: "bestow" });
  game.resolveAll();
  game.advanceTo("precombat main", alice);
  bob.cast(twiddle, { targets: [bears] });
  game.resolveAll();
  expect([bears.tapped, wolf.tapped], "Tapping the Bears doesn't tap the Aura").toEqual([true, false]);

  bob.cast(murder, { targets: [bears] });
  game.resolveAll();
  expect(
    [wolf.zone, wolf.is("Creature"), wolf.is("Aura")],
    "Unattached, it stays on the battlefield as a creature",
  ).toEqual(["battlefield", true, false]);
  expect(wolf.tapped, "It is still untapped").toBe(false);

  alice.attack(wolf);
  expect(wolf.attacking, "It can attack that same turn").toBe(true);
});
