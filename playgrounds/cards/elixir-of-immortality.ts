import { expect, scenario } from "judgecall";

export const about = "Elixir of Immortality";

export const usedTwice = scenario(({ game, alice }) => {
  game.supplyMana();
  const elixir = alice.put("battlefield", "Elixir of Immortality");

  alice.activate(elixir);
  expect(elixir.zone, "The Elixir is still on the battlefield after Alice pays").toBe("battlefield");
  elixir.untap();
  alice.activate(elixir);
  game.resolve();
  expect(elixir.zone, "The first ability to resolve shuffles it from there into her library").toBe("library");
  game.resolve();
  expect(alice.life, "She gains 10 life from the two activations").toBe(30);
});

export const inYourGraveyard = scenario(({ game, alice }) => {
  game.supplyMana();
  const elixir = alice.put("battlefield", "Elixir of Immortality");

  alice.activate(elixir);
  elixir.destroy();
  game.resolve();
  expect(elixir.zone, "The destroyed Elixir goes from Alice's graveyard to her library").toBe("library");
});

export const anywhereElse = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const own = alice.put("battlefield", "Elixir of Immortality");
  const borrowed = bob.put("battlefield", "Elixir of Immortality", { controller: alice });
  const shock = alice.put("graveyard", "Shock");

  alice.activate(own);
  alice.activate(borrowed);
  own.moveTo("hand", { asEffect: true });
  borrowed.destroy();
  game.resolveAll();
  expect(
    [own.zone, borrowed.zone, shock.zone],
    "One Elixir stays in Alice's hand and one in Bob's graveyard, and only her graveyard is shuffled in",
  ).toEqual(["hand", "graveyard", "library"]);
});

export const borrowedElixir = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const elixir = bob.put("battlefield", "Elixir of Immortality", { controller: alice });
  alice.put("graveyard", "Shock");
  const bobsTrickster = bob.put("battlefield", "Cosi's Trickster");
  alice.put("battlefield", "Cosi's Trickster");

  alice.activate(elixir);
  game.resolve();
  expect(
    [bob.library.includes("Elixir of Immortality"), alice.library.includes("Shock")],
    "The Elixir goes into Bob's library, and Alice's Shock into hers",
  ).toEqual([true, true]);
  game.chooseFreely();
  expect(
    game.stack.map((item) => item.source),
    "Alice did the shuffling, so Bob's Trickster triggers for her library and her own doesn't trigger for his",
  ).toEqual([bobsTrickster]);
});
