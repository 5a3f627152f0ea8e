import { expect, scenario } from "judgecall";

export const about = "Command Tower";

export default scenario(
  ({ alice }) => {
    alice.put("command", "Rograkh, Son of Rohgahh");
    alice.put("command", "Yoshimaru, Ever Faithful");
    const tower = alice.put("battlefield", "Command Tower");

    expect(tower.couldProduce(), "The Tower makes the colors of both partners").toEqual(["W", "R"]);
  },
  { format: "commander" },
);
