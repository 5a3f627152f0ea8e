import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Melek, Izzet Paragon";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Melek, Izzet Paragon");
  const druid = alice.put("library", "Questing Druid");

  expectIllegal(
    () => alice.cast(druid, { face: "Questing Druid" }),
    "601.3",
    "Permission for instants and sorceries doesn't cover the Druid",
  );

  alice.cast(druid, { face: "Seek the Beast" });
  expect(druid.zone, "It does cover Seek the Beast").toBe("stack");
});
