import { expect, scenario } from "judgecall";

export const about = "Fertile Ground";

export default scenario(({ alice }) => {
  const cradle = alice.put("battlefield", "Gaea's Cradle");
  alice.put("battlefield", "Fertile Ground", { attachedTo: cradle });
  alice.put("battlefield", "Ornithopter");

  alice.activate(cradle);
  alice.choose("W");
  expect(alice.manaPool, "The Cradle makes {G}, so Fertile Ground adds a color").toBe("{W}{G}");
});
