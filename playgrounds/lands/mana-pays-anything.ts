import { expect, scenario } from "judgecall";

export const about = "Sol Ring";

export default scenario(({ game, alice }) => {
  const ring = alice.put("battlefield", "Sol Ring");
  const splitter = alice.put("hand", "Bonesplitter");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.activate(ring);
  alice.cast(splitter);
  game.resolveAll();
  alice.activate(splitter, { targets: [bears] });
  game.resolveAll();
  expect(bears.power, "One of Sol Ring's mana casts Bonesplitter, and the other equips it").toBe(4);
});
