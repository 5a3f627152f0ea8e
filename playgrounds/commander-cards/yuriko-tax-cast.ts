import { expect, scenario } from "judgecall";

export const about = "Yuriko, the Tiger's Shadow";

export default scenario(
  ({ game, alice }) => {
    const yuriko = alice.put("command", "Yuriko, the Tiger's Shadow", { commanderCasts: 1 });
    const thopter = alice.put("battlefield", "Ornithopter");
    for (let count = 0; count < 2; count++) alice.put("battlefield", "Island");
    for (let count = 0; count < 2; count++) alice.put("battlefield", "Swamp");

    expect(alice.canCast(yuriko), "Four lands can't pay three mana and the tax").toBe(false);

    alice.attack(thopter);
    game.advanceTo("declare blockers");
    expect(alice.canActivate(yuriko), "They can pay for ninjutsu").toBe(true);
  },
  { format: "commander" },
);
