import { expect, scenario } from "judgecall";

export const about = "Moonmist";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const ruffian = alice.put("battlefield", "Tavern Ruffian");
  const smith = alice.put("battlefield", "Village Ironsmith");
  const moonmist = alice.put("hand", "Moonmist");
  const night = alice.put("hand", "Into the Night");

  alice.cast(moonmist);
  game.resolveAll();
  expect([smith.name, ruffian.name], "Moonmist transforms the Ironsmith but not the daybound Ruffian").toEqual([
    "Ironfang",
    "Tavern Ruffian",
  ]);

  alice.cast(night);
  game.resolveAll();
  expect(ruffian.name, "When a spell makes it night, the Ruffian transforms there and then").toBe("Tavern Smasher");
});
