import { expect, scenario } from "judgecall";

export const about = "The Gitrog Monster";

export const landsTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "The Gitrog Monster");
  alice.put("battlefield", "Forest", { tapped: true });
  alice.put("battlefield", "Swamp", { tapped: true });
  const scour = alice.put("hand", "Tome Scour");
  const armageddon = alice.put("hand", "Armageddon");

  alice.cast(scour, { targets: [alice] });
  game.resolve();
  expect(game.stack, "Milling five lands triggers the Monster once").toHaveLength(1);
  game.resolve();
  alice.cast(armageddon);
  game.resolveAll();
  expect(alice.cards("hand"), "Two lands destroyed together draw just one more card").toEqual(["Wastes", "Wastes"]);
});
