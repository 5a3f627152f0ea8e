import { expect, scenario } from "judgecall";

export const about = "Elesh Norn, Grand Cenobite";

export default scenario(
  ({ game, alice }) => {
    game.supplyMana();
    const elesh = alice.put("command", "Elesh Norn, Grand Cenobite");
    const bears = alice.put("battlefield", "Grizzly Bears");

    expect(bears.power, "From the command zone, Elesh Norn does nothing").toBe(2);

    alice.cast(elesh);
    game.resolveAll();
    expect(bears.power, "On the battlefield she gives +2/+2").toBe(4);
  },
  { format: "commander" },
);
