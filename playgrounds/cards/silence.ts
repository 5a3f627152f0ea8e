import { expect, scenario } from "judgecall";

export const about = "Silence";

export const noSuspending = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const silence = alice.put("hand", "Silence");
  const bolt = bob.put("hand", "Rift Bolt");

  expect(
    game.isLegal(() => bob.use(bolt, "suspend")),
    "At first, Bob could suspend Rift Bolt",
  ).toBe(true);
  alice.cast(silence);
  game.resolveAll();
  expect(
    game.isLegal(() => bob.use(bolt, "suspend")),
    "After Silence, he can't",
  ).toBe(false);
});

export const earlierSpells = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const silence = alice.put("hand", "Silence");
  const shock = bob.put("hand", "Shock");
  const bolt = bob.put("hand", "Lightning Bolt");
  const fog = bob.put("hand", "Fog");

  bob.cast(shock, { targets: [alice] });
  alice.cast(silence);
  bob.cast(bolt, { targets: [alice] });
  game.resolve();
  expect(alice.life, "Bob casts Lightning Bolt in response to Silence").toBe(17);
  game.resolveAll();
  expect(alice.life, "His earlier Shock still resolves after Silence").toBe(15);
  expect(bob.canCast(fog), "Only new spells are stopped").toBe(false);
});

export const onlySpells = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");
  const castOut = bob.put("hand", "Cast Out");
  const fountain = bob.put("hand", "Radiant Fountain");

  alice.cast(alice.put("hand", "Silence"));
  game.resolveAll();
  expect(bob.canCast(castOut), "Bob can't cast Cast Out").toBe(false);
  expect(bob.canActivate(castOut), "He can cycle it").toBe(true);
  expect(bob.canActivate(sorcerer), "He can activate his Sorcerer").toBe(true);
  bob.play(fountain);
  game.resolveAll();
  expect(bob.life, "He plays a land, and its triggered ability gains him 2 life").toBe(22);
});
