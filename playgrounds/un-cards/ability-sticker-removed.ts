import { expect, scenario } from "judgecall";

export const about = ["Stiltstrider", "Turn to Frog"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.useStickers("Trendy Circus Pirate");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const strider = alice.put("hand", "Stiltstrider");
  const frog = bob.put("hand", "Turn to Frog");
  const shock = bob.put("hand", "Shock");

  alice.cast(strider);
  game.resolveAll();
  alice.choose(true);
  alice.choose(bears);
  alice.choose("deathtouch");
  bob.cast(frog, { targets: [bears] });
  game.resolve();
  expect([bears.has("deathtouch"), bears.stickers.length], "As a Frog it has the sticker but not deathtouch").toEqual([
    false,
    1,
  ]);

  bob.cast(shock, { targets: [bears] });
  game.resolve();
  expect([bears.zone, bears.has("deathtouch")], "In the graveyard it has deathtouch again").toEqual([
    "graveyard",
    true,
  ]);
});
