import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Reverse Engineer";

export default scenario(({ alice }) => {
  const stone = alice.put("battlefield", "Mind Stone");
  const petal = alice.put("battlefield", "Lotus Petal");
  const engineer = alice.put("hand", "Reverse Engineer");
  alice.addMana("{U}{U}");

  expectIllegal(
    () => alice.cast(engineer, { helpers: [stone, petal] }),
    "601.2h",
    "Neither the Stone nor the Petal can give both its mana and its improvise",
  );

  alice.addMana("{C}");
  alice.cast(engineer, { helpers: [stone, petal] });
  expect(
    [engineer.zone, engineer.manaValue],
    "With three mana and two artifacts it is cast, and its mana value is still 5",
  ).toEqual(["stack", 5]);
});
