import { expectIllegal, scenario } from "judgecall";

export const about = "Blind Obedience";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rich = alice.put("hand", "Strike It Rich");
  bob.put("battlefield", "Blind Obedience");

  alice.cast(rich);
  game.resolveAll();
  const treasure = alice.card("Treasure");
  expectIllegal(() => alice.activate(treasure), "107.5", "A tapped Treasure can't be sacrificed for mana");
});
