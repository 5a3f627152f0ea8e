import { expect, scenario } from "judgecall";

export const about = "Stoke the Flames";

export default scenario(({ game, alice, bob }) => {
  const goblin = alice.put("battlefield", "Goblin Piker", { summoningSick: true });
  const giant = alice.put("battlefield", "Hill Giant", { summoningSick: true });
  const stoke = alice.put("hand", "Stoke the Flames");
  alice.addMana("{2}");

  alice.cast(stoke, { targets: [bob], helpers: [goblin, giant] });
  game.resolveAll();
  expect([goblin.tapped, giant.tapped, bob.life], "Two creatures that just arrived convoke the spell").toEqual([
    true,
    true,
    16,
  ]);
});
