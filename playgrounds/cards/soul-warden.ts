import { expect, scenario } from "judgecall";

export const about = "Soul Warden";

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("graveyard", "Soul Warden");
  alice.put("graveyard", "Grizzly Bears");
  alice.put("graveyard", "Hill Giant");
  const rise = alice.put("hand", "Rise of the Dark Realms");

  alice.cast(rise);
  game.resolveAll();
  expect(alice.life, "The Warden returns with two other creatures, and Alice gains 2").toBe(22);
});
