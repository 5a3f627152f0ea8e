import { expect, scenario } from "judgecall";

export const about = ["Exotic Orchard", "Fellwar Stone", "Reflecting Pool"];

export default scenario(({ game, alice, bob }) => {
  const orchard = alice.put("battlefield", "Exotic Orchard");
  const stone = alice.put("battlefield", "Fellwar Stone");
  const pool = alice.put("battlefield", "Reflecting Pool");
  alice.put("battlefield", "Cavern of Souls", { tapped: true });
  alice.choose("Elf");
  bob.put("battlefield", "Cavern of Souls");
  bob.choose("Elf");
  const archdruid = alice.put("hand", "Elvish Archdruid");
  const counterspell = bob.put("hand", "Counterspell");

  alice.activate(orchard);
  alice.choose("G");
  alice.activate(stone);
  alice.choose("G");
  alice.activate(pool);
  alice.choose("G");
  alice.cast(archdruid);
  bob.addMana("{U}{U}");
  bob.cast(counterspell, { targets: [archdruid] });
  game.resolveAll();
  expect(archdruid.zone, "Paid for by Orchard, Stone and Pool, the Elf gets no protection from a Cavern").toBe(
    "graveyard",
  );
});
