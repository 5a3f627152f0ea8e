import { expectIllegal, scenario } from "judgecall";

export const about = "Pacifism";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pacifism = alice.put("hand", "Pacifism");
  const scout = bob.put("battlefield", "Gladecover Scout");
  bob.put("battlefield", "Grizzly Bears");

  expectIllegal(() => alice.cast(pacifism, { targets: [scout] }), "702.11b", "Pacifism can't target the Scout");
});
