import { expect, scenario } from "judgecall";

export const about = "Command Tower";

export default scenario(
  ({ alice }) => {
    alice.put("command", "Isamaru, Hound of Konda");
    alice.put("battlefield", "Polluted Delta");
    const tower = alice.put("battlefield", "Command Tower");

    expect(tower.couldProduce(), "Alice's identity is white, and her deck may still hold Polluted Delta").toEqual([
      "W",
    ]);
  },
  { format: "commander" },
);
