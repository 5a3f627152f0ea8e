import { expect, scenario } from "judgecall";

export const about = "Invasion of Zendikar";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  const zendikar = alice.put("hand", "Invasion of Zendikar");

  alice.cast(zendikar);
  game.resolveAll();
  alice.choose([]);
  alice.attack([dreadmaw, zendikar]);
  game.advanceTo("combat damage");
  game.resolveAll();
  alice.choose(true);
  game.resolveAll();
  expect(zendikar.name, "Alice defeats her own battle and casts its back face").toBe("Awakened Skyclave");
});
