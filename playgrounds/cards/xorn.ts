import { expect, scenario } from "judgecall";

export const about = "Xorn";

export const several = scenario(({ game, alice }) => {
  alice.put("battlefield", "Xorn");
  alice.put("battlefield", "Xorn");

  alice.createToken("Treasure");
  game.chooseFreely();
  expect(
    alice.cards("battlefield").filter((name) => name === "Treasure Token"),
    "With two Xorns, one Treasure becomes three",
  ).toHaveLength(3);
});
