import { expect, scenario } from "judgecall";

export const about = "Monstrous Rage";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  alice.put("battlefield", "Eidolon of Blossoms");
  const monstrousRage = alice.put("hand", "Monstrous Rage");
  const shock = bob.put("hand", "Shock");
  const secondMonstrousRage = alice.put("hand", "Monstrous Rage");

  alice.cast(monstrousRage, { targets: [bears] });
  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect(
    alice.cards("hand").includes("Wastes"),
    "No Role ever enters, so Eidolon of Blossoms draws Alice nothing",
  ).toBe(false);

  alice.cast(secondMonstrousRage, { targets: [giant] });
  game.resolveAll();
  expect([giant.power, giant.toughness], "On a creature that survives, the Rage gives its bonus and its Role").toEqual([
    6, 4,
  ]);
});
