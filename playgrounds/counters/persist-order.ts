import { expect, scenario } from "judgecall";

export const about = "Safehold Elite";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const elite = alice.put("battlefield", "Safehold Elite");
  const finks = alice.put("battlefield", "Kitchen Finks");
  const wrath = alice.put("hand", "Wrath of God");
  const theirs = bob.put("battlefield", "Safehold Elite");

  alice.cast(wrath);
  game.resolve();
  alice.choose([elite, finks]);
  game.resolve();
  expect([theirs.zone, elite.zone, finks.zone], "Bob's creature returns first, alone").toEqual([
    "battlefield",
    "graveyard",
    "graveyard",
  ]);

  game.resolve();
  expect([elite.zone, finks.zone], "Alice's follow one at a time, in the order she chose").toEqual([
    "battlefield",
    "graveyard",
  ]);
});
