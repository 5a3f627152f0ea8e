import { expect, scenario } from "judgecall";

export const about = "Yuriko, the Tiger's Shadow";

export default scenario(
  ({ game, alice }) => {
    const yuriko = alice.put("command", "Yuriko, the Tiger's Shadow", { commanderCasts: 2 });
    const thopter = alice.put("battlefield", "Ornithopter");
    alice.put("battlefield", "Island");
    alice.put("battlefield", "Swamp");

    alice.attack(thopter);
    game.advanceTo("declare blockers");
    alice.activate(yuriko);
    game.resolveAll();
    expect(yuriko.attacking, "Two lands put Yuriko onto the battlefield, though she has been cast twice").toBe(true);
    expect(yuriko.commanderCasts, "Her tax hasn't gone up").toBe(2);
  },
  { format: "commander" },
);
