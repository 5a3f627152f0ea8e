import { expect, scenario } from "judgecall";

export const about = "Desperate Ritual";

export const notOntoItself = scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("hand", "Desperate Ritual");
  const second = alice.put("hand", "Desperate Ritual");
  const third = alice.put("hand", "Desperate Ritual");

  alice.cast(first);
  expect(game.question?.options, "The Ritual being cast is on the stack, so only the other two can be spliced").toEqual(
    [second, third],
  );
  expect(
    game.isLegal(() => alice.choose([second, second])),
    "Alice can't splice one card twice",
  ).toBe(false);
  alice.choose([second, third]);
  game.chooseFreely();
  game.resolveAll();
  expect(alice.manaPool, "She reveals both at once, and the spell makes nine mana").toBe("{R}{R}{R}{R}{R}{R}{R}{R}{R}");
});

export const usesTheStack = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ritual = alice.put("hand", "Desperate Ritual");
  const spike = alice.put("hand", "Lava Spike");
  const first = bob.put("hand", "Counterspell");
  const second = bob.put("hand", "Counterspell");

  alice.cast(spike, { targets: [bob] });
  alice.choose([ritual]);
  bob.cast(first, { targets: [spike] });
  game.resolveAll();
  expect(alice.manaPool, "Bob counters the spell that it is spliced onto, and Alice gets no mana").toBe("");
  alice.cast(ritual);
  bob.cast(second, { targets: [ritual] });
  game.resolveAll();
  expect([ritual.zone, alice.manaPool], "He can counter the Ritual itself too").toEqual(["graveyard", ""]);
});

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ritual = alice.put("hand", "Desperate Ritual");
  const ray = alice.put("hand", "Glacial Ray");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(ray, { targets: [bears] });
  alice.choose([ritual]);
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect([ray.zone, alice.manaPool], "Glacial Ray doesn't resolve, so the Ritual's text makes nothing").toEqual([
    "graveyard",
    "",
  ]);
});

export const targetsAfterSplicing = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ritual = alice.put("hand", "Desperate Ritual");
  const first = alice.put("hand", "Glacial Ray");
  const second = alice.put("hand", "Glacial Ray");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(ritual);
  alice.choose([first, second]);
  expect(alice.revealed, "Alice reveals two Glacial Rays before any target is chosen").toEqual([
    "Glacial Ray",
    "Glacial Ray",
  ]);
  alice.choose(bears);
  alice.choose(bob);
  game.resolveAll();
  expect([alice.manaPool, bears.zone, bob.life], "The Ritual makes its mana, and hits the Bears and Bob").toEqual([
    "{R}{R}{R}",
    "graveyard",
    18,
  ]);
});
