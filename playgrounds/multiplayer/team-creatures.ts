import { expect, scenario } from "judgecall";

export const about = "Glorious Anthem";

export default scenario(
  ({ alice, bob }) => {
    alice.put("battlefield", "Glorious Anthem");
    const bears = alice.put("battlefield", "Grizzly Bears");
    const giant = bob.put("battlefield", "Hill Giant");

    expect([bears.power, giant.power], "The Anthem pumps Alice's 2/2, but not Bob's 3/3").toEqual([3, 3]);
  },
  { format: "two-headed giant" },
);
