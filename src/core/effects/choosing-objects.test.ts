import { expect, expectIllegal, test } from "../testing/kit.ts";

test("118.3: one land of both types can't be sacrificed as a Swamp and as a Forest", ({ alice }) => {
  const altar = alice.permanent("Artifact", "Sacrifice a Swamp and a Forest: You gain 1 life.");
  const both = alice.permanent("Land — Swamp Forest");
  expectIllegal(() => alice.activate(altar));
  const swamp = alice.permanent("Land — Swamp");
  alice.activateAndResolve(altar);
  expect([both.zone, swamp.zone, alice.life]).toEqual(["graveyard", "graveyard", 21]);
});

test("614.13a, 702.38a: a card that is entering too can be revealed, except for amplify", ({ alice }) => {
  const text =
    "As this creature enters, you may reveal any number of other creature cards from your hand. This creature enters with a +1/+1 counter on it for each card revealed this way.";
  const [shower, amplifier] = [text, "Amplify 1"].map((rules) => alice.creature("2/2", rules, { zone: "hand" }));
  alice.effect("Put all creature cards from your hand onto the battlefield.");
  alice.choose(true);
  alice.choose([amplifier]);
  expect([shower.counters("+1/+1"), amplifier.counters("+1/+1")]).toEqual([1, 0]);
});
