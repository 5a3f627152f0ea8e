import { expect, scenario } from "judgecall";

export const about = "Nightmare";

export default scenario(({ alice }) => {
  const nightmare = alice.put("battlefield", "Nightmare");
  alice.put("battlefield", "Swamp");
  const second = alice.put("hand", "Swamp");

  alice.play(second);
  expect(nightmare.power, "The Nightmare grows with the second Swamp").toBe(2);
});
