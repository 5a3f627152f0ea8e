import { expect, scenario } from "judgecall";

export const about = "Meteor Crater";

export default scenario(({ alice, bob }) => {
  const crater = alice.put("battlefield", "Meteor Crater");
  alice.put("battlefield", "Forest");
  alice.put("battlefield", "Ornithopter");
  bob.put("battlefield", "Grizzly Bears");

  alice.activate(crater);
  expect(crater.tapped, "The ability can still be activated").toBe(true);
  expect(alice.manaPool, "With only colorless permanents, Alice gets no mana").toBe("");
});
