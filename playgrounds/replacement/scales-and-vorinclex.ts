import { expect, scenario } from "judgecall";

export const about = "Hardened Scales";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const scales = alice.put("battlefield", "Hardened Scales");
  bob.put("battlefield", "Vorinclex, Monstrous Raider");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const battlegrowth = alice.put("hand", "Battlegrowth");

  alice.cast(battlegrowth, { targets: [bears] });
  game.resolveAll();
  expect(game.question?.player, "Alice chooses, though one of the effects is Bob's").toBe(alice);
  alice.choose(scales);
  expect(bears.counters("+1/+1"), "One plus one, halved, leaves her a counter").toBe(1);
});
