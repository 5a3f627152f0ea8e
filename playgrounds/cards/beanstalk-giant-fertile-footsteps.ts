import { expect, scenario } from "judgecall";

export const about = "Beanstalk Giant // Fertile Footsteps";

export const everyZone = scenario(({ alice }) => {
  const inHand = alice.put("hand", "Beanstalk Giant");
  const dead = alice.put("graveyard", "Beanstalk Giant");
  alice.put("battlefield", "Forest");
  alice.put("battlefield", "Island");

  expect(
    [inHand.power, inHand.toughness, dead.power, dead.toughness],
    "With two lands, it is 2/2 in the hand and in the graveyard",
  ).toEqual([2, 2, 2, 2]);
});
