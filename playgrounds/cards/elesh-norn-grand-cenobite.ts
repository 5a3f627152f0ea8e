import { expect, scenario } from "judgecall";

export const about = "Elesh Norn, Grand Cenobite";

export const secondElesh = scenario(({ alice, bob }) => {
  const first = alice.put("battlefield", "Elesh Norn, Grand Cenobite");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.put("battlefield", "Elesh Norn, Grand Cenobite", { asEffect: true });
  expect(angel.zone, "The 4/4 Angel is still there while Alice picks which to keep").toBe("battlefield");
  alice.choose(first);
  expect([alice.cards("graveyard"), angel.zone], "It dies together with the extra Elesh Norn").toEqual([
    ["Elesh Norn, Grand Cenobite"],
    "graveyard",
  ]);
});
