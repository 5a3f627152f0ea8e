import { expect, scenario } from "judgecall";

export const about = "Luminous Broodmoth";

export const losesFlying = scenario(({ game, alice }) => {
  const broodmoth = alice.put("battlefield", "Luminous Broodmoth");
  alice.put("battlefield", "Colossus Hammer", { attachedTo: broodmoth });

  broodmoth.destroy();
  game.resolveAll();
  expect(
    [broodmoth.zone, broodmoth.counters("flying")],
    "It died while the Hammer grounded it, and returns with a flying counter",
  ).toEqual(["battlefield", 1]);
});

export const diesTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Luminous Broodmoth");
  alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolveAll();
  expect(alice.cards("battlefield"), "Both die, and the Bears return").toEqual(["Grizzly Bears"]);
});

export const merged = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Luminous Broodmoth");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const recluse = alice.put("hand", "Glowstone Recluse");
  alice.cast(recluse, { using: "mutate", targets: [bears] });
  game.resolveAll();
  game.chooseFreely();

  bears.destroy();
  game.resolveAll();
  expect(alice.cards("battlefield"), "The Bears and the Recluse return as separate creatures").toHaveLength(3);
  expect([bears.counters("flying"), recluse.counters("flying")], "Each has a flying counter").toEqual([1, 1]);
});

export const token = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Luminous Broodmoth");
  const recluse = alice.put("hand", "Glowstone Recluse");
  const first = alice.put("battlefield", "Grizzly Bears", { token: true });
  const second = alice.put("battlefield", "Hill Giant", { token: true });

  first.destroy();
  expect(game.stack, "The Broodmoth triggers for a token").toHaveLength(1);
  game.resolveAll();
  expect(first.exists, "The token doesn't come back").toBe(false);
  alice.cast(recluse, { using: "mutate", targets: [second] });
  game.resolveAll();
  game.chooseFreely("under", "bottom");
  expect(second.token, "With the Recluse merged under it, the Giant is still a token").toBe(true);
  second.destroy();
  game.resolveAll();
  expect(alice.cards("battlefield"), "When it dies, only the Recluse returns").toEqual([
    "Luminous Broodmoth",
    "Glowstone Recluse",
  ]);
});
