import { expect, scenario } from "judgecall";

export const about = "Rapid Hybridization";

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Rapid Hybridization"), { targets: [bears] });
  bob.cast(bob.put("hand", "Cloudshift"), { targets: [bears] });
  game.resolveAll();
  expect(bob.cards("battlefield"), "Bob keeps his flickered Bears and gets no Frog Lizard").toEqual(["Grizzly Bears"]);
});

export const indestructible = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const myr = bob.put("battlefield", "Darksteel Myr");

  alice.cast(alice.put("hand", "Rapid Hybridization"), { targets: [myr] });
  game.resolveAll();
  expect(bob.cards("battlefield"), "Bob keeps the Myr and gets a Frog Lizard").toEqual([
    "Darksteel Myr",
    "Frog Lizard Token",
  ]);
});
