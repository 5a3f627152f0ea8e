import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Sleek Schooner";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const schooner = alice.put("battlefield", "Sleek Schooner");
  const shock = bob.put("hand", "Shock");
  const shatter = bob.put("hand", "Shatter");
  const growth = alice.put("hand", "Battlegrowth");

  alice.activate(schooner);
  expectIllegal(() => bob.cast(shock, { targets: [bears] }), "117.1", "Bob can't act while Alice is paying for crew");

  alice.choose([bears, giant]);
  expect([bears.tapped, giant.tapped], "She may tap 5 power for crew 1").toEqual([true, true]);

  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, schooner.is("creature")], "Killing the crew afterwards doesn't stop the ability").toEqual([
    "graveyard",
    true,
  ]);

  alice.cast(growth, { targets: [schooner] });
  game.resolveAll();
  expect(
    [giant.attachedTo, giant.counters("+1/+1")],
    "The Giant isn't attached, and doesn't share the Vehicle's counter",
  ).toEqual([undefined, 0]);

  bob.cast(shatter, { targets: [schooner] });
  game.resolveAll();
  expect([schooner.zone, giant.zone], "Nor does it go down with the ship").toEqual(["graveyard", "battlefield"]);
});
