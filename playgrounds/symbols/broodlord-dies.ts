import { expect, scenario } from "judgecall";

export const about = "Broodlord";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const broodlord = alice.put("hand", "Broodlord");
  const murder = bob.put("hand", "Murder");

  alice.cast(broodlord, { x: 3 });
  game.resolve();
  alice.choose([bears]);
  bob.cast(murder, { targets: [broodlord] });
  game.resolveAll();
  expect(broodlord.zone, "Broodlord is destroyed in response").toBe("graveyard");
  expect(bears.counters("+1/+1"), "Its trigger still uses X = 3").toBe(3);
});
