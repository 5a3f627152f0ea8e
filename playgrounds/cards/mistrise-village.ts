import { expect, scenario } from "judgecall";

export const about = "Mistrise Village";

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const [village, forest] = alice.setLibrary(["Mistrise Village", "Forest", "Island"]);
  const wave = alice.put("hand", "Genesis Wave");
  const second = alice.put("hand", "Mistrise Village");

  alice.cast(wave, { x: 2 });
  game.resolve();
  alice.choose([forest, village]);
  expect(village.tapped, "A Village that enters along with Alice's only Forest is tapped").toBe(true);
  alice.play(second);
  expect(second.tapped, "One that she plays afterward is untapped").toBe(false);
});
