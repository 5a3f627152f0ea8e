import { expect, scenario } from "judgecall";

export const about = "Forsaken Monument";

export default scenario(({ alice }) => {
  alice.put("battlefield", "Forsaken Monument");
  const altar = alice.put("battlefield", "Ashnod's Altar");
  alice.put("battlefield", "Grizzly Bears");
  const wastes = alice.put("battlefield", "Wastes");

  alice.activate(altar);
  expect(alice.manaPool, "The Altar has no {T} in its cost, and earns nothing").toBe("{C}{C}");
  alice.activate(wastes);
  expect(alice.manaPool, "Wastes adds one and earns one").toBe("{C}{C}{C}{C}");
});
