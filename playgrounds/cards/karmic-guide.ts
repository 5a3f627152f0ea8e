import { expect, scenario } from "judgecall";

export const about = "Karmic Guide";

export const optional = scenario(({ game, alice }) => {
  const guide = alice.put("battlefield", "Karmic Guide", { asEffect: true });
  game.advanceTo("upkeep", alice);
  game.resolve();
  game.chooseFreely();
  expect(guide.zone, "With no mana, Alice can't pay echo and sacrifices the Guide").toBe("graveyard");

  guide.remove();
  game.supplyMana();
  const second = alice.put("battlefield", "Karmic Guide", { asEffect: true });
  game.advanceTo("upkeep", alice);
  game.resolve();
  alice.choose(false);
  expect(second.zone, "With plenty of mana she may still decline, and sacrifices a second Guide").toBe("graveyard");
});

export const whenItTriggers = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const guide = alice.put("battlefield", "Karmic Guide", { asEffect: true });

  game.advanceTo("upkeep", alice);
  expect(game.stack, "Echo triggers in Alice's first upkeep after the Guide entered").toHaveLength(1);
  game.resolve();
  alice.choose(true);
  game.advanceTo("upkeep", alice);
  expect(game.stack, "It doesn't trigger in her next one").toHaveLength(0);

  game.advanceTo("precombat main", bob);
  bob.cast(bob.put("hand", "Control Magic"), { targets: [guide] });
  game.advanceTo("upkeep", bob);
  expect(game.stack[0]?.controller, "It triggers for Bob in his first upkeep after he steals the Guide").toBe(bob);
});
