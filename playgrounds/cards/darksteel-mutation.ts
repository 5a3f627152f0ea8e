import { expect, scenario } from "judgecall";

export const about = "Darksteel Mutation";

export const otherSubtypes = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const brute = bob.put("battlefield", "Gingerbrute");
  const shintai = bob.put("battlefield", "Go-Shintai of Lost Wisdom");

  alice.cast(alice.put("hand", "Darksteel Mutation"), { targets: [brute] });
  game.resolve();
  expect(
    [brute.is("Insect"), brute.is("Golem"), brute.is("Food")],
    "Gingerbrute is an Insect and no Golem, but is still a Food",
  ).toEqual([true, false, true]);
  alice.cast(alice.put("hand", "Darksteel Mutation"), { targets: [shintai] });
  game.resolve();
  expect([shintai.is("Insect"), shintai.is("Shrine")], "The Go-Shintai is an Insect, and no longer a Shrine").toEqual([
    true,
    false,
  ]);
});
