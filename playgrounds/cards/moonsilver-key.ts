import { expect, scenario } from "judgecall";

export const about = "Moonsilver Key";

export const triggeredManaAbility = scenario(({ game, alice }) => {
  game.supplyMana();
  const key = alice.put("battlefield", "Moonsilver Key");
  const gauntlet = alice.put("library", "Gauntlet of Power");
  const suChi = alice.put("library", "Su-Chi");

  alice.activate(key);
  game.resolveAll();
  expect(
    game.isLegal(() => alice.choose(suChi)),
    "Su-Chi's trigger adds mana when it dies, which is no mana ability",
  ).toBe(false);
  alice.choose(gauntlet);
  expect(
    gauntlet.zone,
    "The Gauntlet's untargeted trigger adds mana when a land is tapped for mana, so Alice finds it",
  ).toBe("hand");
});
