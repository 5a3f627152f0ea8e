import { expect, scenario } from "judgecall";

export const about = "Vestige of Emrakul";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const vestige = alice.put("hand", "Vestige of Emrakul");
  const buried = alice.put("graveyard", "Vestige of Emrakul");
  const top = alice.put("library", "Vestige of Emrakul");
  const exiled = alice.put("exile", "Vestige of Emrakul");
  const humility = alice.put("hand", "Humility");

  expect(
    [vestige.colors, buried.colors, top.colors, exiled.colors],
    "Despite the red in its cost, it has no color in hand, graveyard, library or exile",
  ).toEqual([[], [], [], []]);

  alice.cast(vestige);
  expect(vestige.colors, "It has none on the stack").toEqual([]);

  game.resolveAll();
  alice.cast(humility);
  game.resolveAll();
  expect([vestige.has("devoid"), vestige.colors], "Having lost devoid, it is still colorless").toEqual([false, []]);
});
