import { expectIllegal, scenario } from "judgecall";

export const about = "Gladecover Scout";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const scout = alice.put("battlefield", "Gladecover Scout");
  alice.put("battlefield", "Grizzly Bears");
  const swords = bob.put("hand", "Swords to Plowshares");

  expectIllegal(() => bob.cast(swords, { targets: [scout] }), "702.11b", "Bob can't aim Swords at the Scout");
});
