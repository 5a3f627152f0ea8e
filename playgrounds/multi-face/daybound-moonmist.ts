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

  alice.put("battlefield", "Maskwood Nexus");
  alice.cast(alice.put("hand", "Moonmist"));
  game.resolveAll();
  expect([ruffian.is("Human"), ruffian.name], "Made a Human, the nightbound face ignores Moonmist too").toEqual([
    true,
    "Tavern Smasher",
  ]);
});
