import { expect, scenario } from "judgecall";

export const about = "Putrefy";

export const notModal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const putrefy = alice.put("hand", "Putrefy");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const ring = bob.put("battlefield", "Sol Ring");
  const polymorph = bob.put("hand", "True Polymorph");

  alice.cast(putrefy, { targets: [bears] });
  bob.cast(polymorph, { targets: [bears, ring] });
  game.resolve();
  expect([bears.is("creature"), bears.is("artifact")], "In response, the Bears become a noncreature artifact").toEqual([
    false,
    true,
  ]);
  game.resolve();
  expect(bears.zone, "Putrefy destroys them anyway").toBe("graveyard");
});
