import { expect, scenario } from "judgecall";

export const about = "Mirrorweave";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vault = alice.put("battlefield", "Mutavault");
  const wurm = bob.put("battlefield", "Craw Wurm");
  const mirrorweave = alice.put("hand", "Mirrorweave");

  alice.activate(vault, { ability: 1 });
  game.resolveAll();
  alice.cast(mirrorweave, { targets: [vault] });
  game.resolveAll();
  expect([wurm.name, wurm.is("land"), wurm.is("creature")], "The Wurm becomes an unanimated Mutavault").toEqual([
    "Mutavault",
    true,
    false,
  ]);
});
