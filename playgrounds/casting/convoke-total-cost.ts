import { expect, scenario } from "judgecall";

export const about = "Chief Engineer";

export default scenario(({ alice, bob }) => {
  alice.put("battlefield", "Chief Engineer");
  const bears = Array.from({ length: 3 }, () => alice.put("battlefield", "Grizzly Bears"));
  bob.put("battlefield", "Sphere of Resistance");
  const chalice = alice.put("hand", "Everflowing Chalice");

  alice.cast(chalice, { kicked: 1, helpers: bears });
  expect(
    [chalice.zone, chalice.manaValue],
    "Three creatures pay a multikicker and the Sphere's tax, and the mana value stays 0",
  ).toEqual(["stack", 0]);
});
