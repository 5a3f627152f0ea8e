import { expect, scenario } from "judgecall";

export const about = "Bonesplitter";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const splitter = alice.put("hand", "Bonesplitter");

  alice.cast(splitter);
  game.resolveAll();
  alice.activate(splitter, { targets: [bears] });
  game.resolveAll();
  alice.activate(splitter, { targets: [giant] });
  game.resolveAll();
  expect([bears.power, giant.power], "Bonesplitter moves from the Bears to the Giant").toEqual([2, 5]);
});
