import { expect, expectIllegal, scenario } from "judgecall";

export const about = ["Exotic Orchard", "Fellwar Stone", "Ancient Ziggurat"];

export default scenario(({ game, alice, bob }) => {
  const orchard = alice.put("battlefield", "Exotic Orchard");
  const stone = alice.put("battlefield", "Fellwar Stone");
  const shock = alice.put("hand", "Shock");
  const bolt = alice.put("hand", "Lightning Bolt");
  bob.put("battlefield", "Ancient Ziggurat");
  const bobsShock = bob.put("hand", "Shock");

  alice.activate(orchard);
  alice.choose("R");
  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "The Orchard's mana pays for an instant").toBe(18);
  alice.activate(stone);
  alice.choose("R");
  alice.cast(bolt, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "The Stone's mana pays for an instant").toBe(15);
  expectIllegal(() => bob.cast(bobsShock, { targets: [alice] }), "601.2h", "The Ziggurat's own mana can't");
});
