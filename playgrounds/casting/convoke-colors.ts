import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Conclave Tribunal";

export default scenario(({ game, alice, bob }) => {
  const pack = Array.from({ length: 4 }, () => alice.put("battlefield", "Watchwolf"));
  const others = Array.from({ length: 7 }, () => alice.put("battlefield", "Watchwolf"));
  const stoke = alice.put("hand", "Stoke the Flames");
  const wurm = alice.put("hand", "Siege Wurm");
  const tribunal = alice.put("hand", "Conclave Tribunal");

  expectIllegal(
    () => alice.cast(stoke, { targets: [bob], helpers: pack }),
    "702.51a",
    "Green and white creatures can't pay for red mana",
  );

  alice.cast(wurm, { helpers: others });
  game.resolveAll();
  expect(wurm.zone, "Watchwolves pay for the Wurm's generic and green mana").toBe("battlefield");

  alice.cast(tribunal, { helpers: pack });
  game.resolveAll();
  expect(tribunal.zone, "Watchwolves pay for the Tribunal's generic and white mana").toBe("battlefield");
});
