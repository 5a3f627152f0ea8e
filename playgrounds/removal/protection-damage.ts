import { expect, scenario } from "judgecall";

export const about = "Pyroclasm";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pyroclasm = alice.put("hand", "Pyroclasm");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const knight = bob.put("battlefield", "Silver Knight");

  alice.cast(pyroclasm);
  game.resolveAll();
  expect([bears.zone, knight.zone, knight.damage], "The Bears die, and the Knight takes no damage").toEqual([
    "graveyard",
    "battlefield",
    0,
  ]);
});
