import { expect, scenario } from "judgecall";

export const about = "Drowned Catacomb";

export const landTypes = scenario(({ alice }) => {
  const first = alice.put("battlefield", "Drowned Catacomb", { asEffect: true });
  expect(first.tapped, "With no Island or Swamp, Drowned Catacomb enters tapped").toBe(true);

  alice.put("battlefield", "Blood Crypt");
  alice.choose(false);
  const second = alice.put("hand", "Drowned Catacomb");
  alice.play(second);
  expect(second.tapped, "Blood Crypt has the type Swamp, so the next one enters untapped").toBe(false);
});

export const otherType = scenario(({ alice }) => {
  const first = alice.put("battlefield", "Drowned Catacomb", { asEffect: true });
  alice.put("battlefield", "Hallowed Fountain");
  alice.choose(false);
  const second = alice.put("hand", "Drowned Catacomb");

  alice.play(second);
  expect(
    [first.tapped, second.tapped],
    "Only the one that enters after Hallowed Fountain, a nonbasic Island, is untapped",
  ).toEqual([true, false]);
});
