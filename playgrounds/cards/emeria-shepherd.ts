import { expect, scenario } from "judgecall";

export const about = "Emeria Shepherd";

export const returnsAura = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Emeria Shepherd");
  const pacifism = alice.put("graveyard", "Pacifism");
  const scout = bob.put("battlefield", "Gladecover Scout");
  const plains = alice.put("hand", "Plains");

  alice.play(plains);
  game.resolve();
  game.chooseFreely(true, scout);
  expect(pacifism.attachedTo, "Alice puts Pacifism on Bob's hexproof Scout").toBe(scout);
});

export const nothingToEnchant = scenario(({ game, alice }) => {
  alice.put("battlefield", "Emeria Shepherd");
  const steal = alice.put("graveyard", "Steal Artifact");
  const plains = alice.put("hand", "Plains");

  alice.play(plains);
  expect(game.stack[0]?.targets, "The Shepherd targets Steal Artifact").toEqual([steal]);
  game.resolve();
  game.chooseFreely(true);
  expect(steal.zone, "Alice tries to put it onto the battlefield, but there is no artifact to enchant").toBe(
    "graveyard",
  );
});
