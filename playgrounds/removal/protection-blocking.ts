import { expect, scenario } from "judgecall";

export const about = "Kor Firewalker";

export default scenario(({ game, alice, bob }) => {
  const giant = alice.put("battlefield", "Hill Giant");
  const firewalker = bob.put("battlefield", "Kor Firewalker");

  alice.attack(giant);
  bob.block([firewalker, giant]);
  game.advanceTo("end of combat");
  expect([firewalker.zone, firewalker.damage, giant.damage], "The Firewalker takes nothing and deals 2").toEqual([
    "battlefield",
    0,
    2,
  ]);
});
