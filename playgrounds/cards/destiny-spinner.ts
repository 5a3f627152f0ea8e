import { expect, scenario } from "judgecall";

export const about = "Destiny Spinner";

export const stillTargetable = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Destiny Spinner");
  const bears = alice.put("hand", "Grizzly Bears");
  const dismiss = bob.put("hand", "Dismiss");

  alice.cast(bears);
  bob.cast(dismiss, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "Dismiss targets the Bears, but doesn't counter them").toBe("battlefield");
  expect(bob.cards("hand"), "Bob still draws a card from it").toEqual(["Wastes"]);
});

export const landStaysTapped = scenario(({ game, alice }) => {
  game.supplyMana();
  const spinner = alice.put("battlefield", "Destiny Spinner");
  const forest = alice.put("battlefield", "Forest", { tapped: true });

  alice.activate(spinner, { targets: [forest] });
  game.resolve();
  expect([forest.is("creature"), forest.tapped], "The tapped Forest becomes a creature and stays tapped").toEqual([
    true,
    true,
  ]);
});

export const counteredItself = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Destiny Spinner");
  const second = alice.put("hand", "Destiny Spinner");
  const counterspell = bob.put("hand", "Counterspell");
  const cancel = bob.put("hand", "Cancel");

  alice.cast(first);
  bob.cast(counterspell, { targets: [first] });
  game.resolveAll();
  expect(first.zone, "Bob counters the Spinner as a spell").toBe("graveyard");

  first.moveTo("battlefield");
  alice.cast(second);
  bob.cast(cancel, { targets: [second] });
  game.resolveAll();
  expect(second.zone, "With one Spinner on the battlefield, he can't counter another").toBe("battlefield");
});

export const latestX = scenario(({ game, alice }) => {
  game.supplyMana();
  const spinner = alice.put("battlefield", "Destiny Spinner");
  const forest = alice.put("battlefield", "Forest", { tapped: true });

  alice.activate(spinner, { targets: [forest] });
  const presence = alice.put("battlefield", "Enchantress's Presence");
  game.resolve();
  expect(
    [forest.power, forest.toughness],
    "A second enchantment arrives before the ability resolves, so the Forest is 2/2",
  ).toEqual([2, 2]);
  presence.destroy();
  expect([forest.power, forest.toughness], "It stays 2/2 when that enchantment leaves").toEqual([2, 2]);
  alice.activate(spinner, { targets: [forest] });
  game.resolve();
  expect([forest.power, forest.toughness], "A second activation counts one enchantment, and makes it 1/1").toEqual([
    1, 1,
  ]);
});

export const noEnchantments = scenario(({ game, alice }) => {
  game.supplyMana();
  const spinner = alice.put("battlefield", "Destiny Spinner");
  const forest = alice.put("battlefield", "Forest", { tapped: true });
  const island = alice.put("battlefield", "Island", { tapped: true, counters: { "+1/+1": 1 } });

  alice.activate(spinner, { targets: [forest] });
  alice.activate(spinner, { targets: [island] });
  spinner.destroy();
  game.resolveAll();
  expect(forest.zone, "With the Spinner gone, the Forest becomes 0/0 and dies").toBe("graveyard");
  expect([island.zone, island.toughness], "The Island survives on its +1/+1 counter").toEqual(["battlefield", 1]);
});
