import { expectIllegal, scenario } from "judgecall";

export const about = "Meddling Mage";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Meddling Mage");
  bob.choose("Rift Bolt");
  const bolt = alice.put("hand", "Rift Bolt");

  expectIllegal(() => alice.use(bolt, "suspend"), "702.62c", "Named by Meddling Mage, Rift Bolt can't be suspended");
});
