import { expect, scenario } from "judgecall";

export const about = "Ethereal Armor";

export const countsAllYours = scenario(({ alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  alice.put("battlefield", "Ethereal Armor", { attachedTo: bears });

  expect(bears.power, "The Armor counts itself, so the Bears have power 3").toBe(3);
  alice.put("battlefield", "Pacifism", { attachedTo: giant });
  alice.put("battlefield", "Curse of Opulence", { attachedTo: bob });
  expect([bears.power, bears.toughness], "With Alice's Auras on Bob and on his Giant, they are 5/5").toEqual([5, 5]);
});
