import { expect, scenario } from "judgecall";

export const about = "Sanctum Weaver";

export const manaAbility = scenario(({ game, alice }) => {
  const weaver = alice.put("battlefield", "Sanctum Weaver");
  alice.put("battlefield", "Glorious Anthem");

  alice.activate(weaver);
  alice.choose("G");
  expect(alice.manaPool, "Alice has mana for both her enchantments at once").toBe("{G}{G}");
  expect(game.stack, "Nothing is on the stack for Bob to respond to").toHaveLength(0);
});
