import { expect, scenario } from "judgecall";

export const about = "Typhoid Rats";

export default scenario(({ game, alice, bob }) => {
  const rats = alice.put("battlefield", "Typhoid Rats");
  const second = alice.put("battlefield", "Typhoid Rats");
  const jace = bob.put("battlefield", "Jace Beleren");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack([rats, jace], [second, bob]);
  bob.block([giant, second]);
  game.advanceTo("postcombat main");
  expect([jace.counters("loyalty"), giant.zone], "Jace loses one loyalty, while the Giant is destroyed").toEqual([
    2,
    "graveyard",
  ]);
});
