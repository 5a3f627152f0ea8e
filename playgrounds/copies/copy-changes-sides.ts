import { expect, scenario } from "judgecall";

export const about = "Reverberate";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const whisper = alice.put("hand", "Night's Whisper");
  const reverberate = bob.put("hand", "Reverberate");
  const edict = alice.put("hand", "Liliana's Triumph");

  alice.cast(whisper);
  bob.cast(reverberate, { targets: [whisper] });
  game.resolveAll();
  expect(
    [bob.cards("hand").length, bob.life],
    'Bob copies Alice\'s untargeted spell, and "you" in the copy is Bob',
  ).toEqual([2, 18]);
  const bears = alice.put("battlefield", "Grizzly Bears");
  const another = bob.put("hand", "Reverberate");
  alice.cast(edict);
  bob.cast(another, { targets: [edict] });
  game.resolveAll();
  expect(bears.zone, 'In his copy of Liliana\'s Triumph, "each opponent" is Alice').toBe("graveyard");
});
