import { expect, scenario } from "judgecall";

export const about = "Moonmist";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const delver = alice.put("battlefield", "Delver of Secrets", { counters: { "+1/+1": 1 } });
  alice.put("battlefield", "Bonesplitter", { attachedTo: delver });
  const moonmist = alice.put("hand", "Moonmist");

  alice.cast(moonmist);
  game.resolveAll();
  expect([delver.name, delver.power], "The 3/2 back face keeps the counter and the Bonesplitter").toEqual([
    "Insectile Aberration",
    6,
  ]);
});
