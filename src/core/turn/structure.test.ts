import { expect, expectIllegal, size, test } from "../testing/kit.ts";

const GAIN = "You gain 1 life.";
const EACH_STEP = ["upkeep", "draw step", "first main phase", "combat", "postcombat main phase", "end step"];

test("500.1, 500.6, 501.1, 505.1, 512.1, 513.1: every phase and step comes in order, and its abilities trigger", ({
  game,
  alice,
  bob,
}) => {
  const text = EACH_STEP.map((step) => (step === "combat" ? "combat on your turn" : `your ${step}`)).map(
    (step) => `At the beginning of ${step}, you gain 1 life.`,
  );
  bob.permanent("Enchantment", text.join("\n"));
  const land = bob.put("battlefield", "Wastes", { tapped: true });
  game.advanceTo("upkeep", bob);
  expect([land.tapped, bob.cards("hand")]).toEqual([false, []]);
  const lives = (["draw", "precombat main", "beginning of combat", "postcombat main", "end", "cleanup"] as const).map(
    (step) => {
      game.advanceTo(step);
      return bob.life;
    },
  );
  expect([lives, game.turn, alice.life]).toEqual([[21, 22, 23, 24, 25, 26], 2, 20]);
});

test("500.2, 505.2: a phase doesn't end because the stack has emptied", ({ game, alice }) => {
  alice.effect(GAIN);
  alice.castAndResolve(alice.spell(GAIN, { type: "Sorcery" }));
  expect([game.step, alice.life]).toEqual(["precombat main", 22]);
});

test("500.3, 502.4, 503.1a, 500.12: what triggers in the untap step waits, and is ordered with the upkeep's abilities", ({
  game,
  bob,
}) => {
  const first = bob.creature("1/1", "Whenever ~ becomes untapped, you gain 1 life.", { tapped: true });
  const second = bob.permanent("Enchantment", "At the beginning of your upkeep, draw a card.");
  game.advanceTo("upkeep", bob);
  bob.choose([first, second]);
  expect([game.step, bob.life, game.stack.map(({ source }) => source)]).toEqual(["upkeep", 20, [first, second]]);
});

test("500.4: an effect that lasts until a step ends as that step begins", ({ game, alice }) => {
  const elf = alice.creature();
  alice.effect("Target creature gets +1/+1 until your next end step.", elf);
  game.advanceTo("postcombat main");
  expect(size(elf)).toBe("3/3");
  game.advanceTo("end");
  expect(size(elf)).toBe("2/2");
});

test("500.5, 500.5a, 511.2: until end of combat lasts through that step, and mana empties as a step ends", ({
  game,
  alice,
}) => {
  const elf = alice.creature("2/2", "At end of combat, you gain 1 life.");
  game.advanceTo("beginning of combat");
  alice.effect("Target creature gets +1/+1 until end of combat.", elf);
  alice.addMana("{G}");
  game.advanceTo("end of combat");
  expect([size(elf), alice.manaPool, game.stack.length]).toEqual(["3/3", "", 1]);
  game.advanceTo("postcombat main");
  expect(size(elf)).toBe("2/2");
});

test("500.5b, 513.2: the end step doesn't back up for a trigger, but an effect made in it still ends this turn", ({
  game,
  alice,
}) => {
  const elf = alice.creature();
  game.advanceTo("end");
  alice.effect("Target creature gets +1/+1 until end of turn. Exile it at the beginning of the next end step.", elf);
  game.advanceTo("postcombat main");
  expect([elf.zone, size(elf)]).toEqual(["battlefield", "2/2"]);
  game.advanceTo("upkeep");
  expect(elf.zone).toBe("exile");
});

test("500.7: the extra turn that was made last is taken first", ({ game, alice, bob, carol }) => {
  alice.effect("Target player takes an extra turn after this one.", bob);
  alice.effect("Target player takes an extra turn after this one.", carol);
  const order = [1, 2, 3].map(() => {
    game.advanceTo("upkeep");
    return game.activePlayer;
  });
  expect(order).toEqual([carol, bob, bob]);
});

test("500.8, 505.1a, 505.1b: an added main phase is postcombat, and only the first such is the second main phase", ({
  game,
  alice,
}) => {
  alice.permanent("Enchantment", "At the beginning of your second main phase, you gain 1 life.");
  alice.effect("After this main phase, there is an additional combat phase followed by an additional main phase.");
  game.advanceTo("postcombat main");
  game.advanceTo("postcombat main");
  expect([game.turn, alice.life, game.stack]).toEqual([1, 21, []]);
});

test("500.8: a phase that is added in the upkeep comes after the draw step", ({ game, bob }) => {
  game.advanceTo("upkeep", bob);
  bob.effect("There is an additional combat phase after this phase.");
  game.advanceTo("beginning of combat");
  expect(bob.cards("hand").length).toBe(1);
});

test("500.8: an added beginning phase untaps and draws", ({ game, alice }) => {
  const sphinx = alice.put("battlefield", "Sphinx of the Second Sun", { tapped: true });
  game.advanceTo("end");
  expect([sphinx.tapped, alice.cards("hand").length, game.turn]).toEqual([false, 1, 1]);
});

test("500.9, 503.2: an added upkeep comes before the draw, and counts as after the upkeep", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Paradox Haze", { attachedTo: bob });
  const reset = alice.put("hand", "Reset");
  game.advanceTo("upkeep", bob);
  expectIllegal(() => alice.cast(reset), "601.3");
  game.advanceTo("upkeep", bob);
  alice.castAndResolve(reset);
  expect([game.turn, bob.cards("hand")]).toEqual([2, []]);
});

test("500.10 example: Obeka's upkeeps follow combat, with no untap or draw step", ({ game, alice }) => {
  const obeka = alice.put("battlefield", "Obeka, Splitter of Seconds");
  alice.permanent("Enchantment", "At the beginning of your upkeep, you gain 1 life.");
  alice.attack(obeka);
  game.advanceTo("postcombat main");
  expect([alice.life, obeka.tapped, alice.cards("hand")]).toEqual([22, true, []]);
});

test("500.10a: a player gets no additional step in another player's turn", ({ game, bob }) => {
  bob.effect("You get an additional upkeep step after this phase.");
  game.advanceTo("upkeep");
  expect(game.turn).toBe(2);
});

test("500.11: a skipped step triggers nothing", ({ game, bob }) => {
  bob.permanent("Enchantment", "Skip your draw step.\nAt the beginning of your draw step, you gain 1 life.");
  game.advanceTo("precombat main", bob);
  expect([bob.life, bob.cards("hand")]).toEqual([20, []]);
});

test("502.1, 502.3: phasing comes before untapping, and only the active player untaps", ({ game, alice, bob }) => {
  const [ghost, stuck] = [
    bob.creature("1/1", "Phasing", { tapped: true }),
    bob.creature("1/1", "~ doesn't untap during your untap step.", { tapped: true }),
  ];
  const hers = alice.creature("1/1", "", { tapped: true });
  game.advanceTo("upkeep", bob);
  expect([ghost.phasedOut, ghost.tapped, hers.tapped]).toEqual([true, true, true]);
  game.advanceTo("upkeep", bob);
  expect([ghost.phasedOut, ghost.tapped, stuck.tapped]).toEqual([false, false, true]);
});

test("502.2: only the spells of the last turn's active player turn day to night and back", ({ game, alice, bob }) => {
  game.dayNight = "day";
  bob.effect(GAIN);
  game.advanceTo("upkeep", bob);
  expect(game.dayNight).toBe("night");
  bob.effect(GAIN);
  bob.effect(GAIN);
  game.advanceTo("upkeep", alice);
  expect(game.dayNight).toBe("day");
});

test("503.1, 504.1, 504.2, 505.6, 507.2, 511.1: the active player has priority first in each step, after the draw", ({
  game,
  alice,
  bob,
}) => {
  const seen = (["upkeep", "draw", "precombat main", "beginning of combat", "end of combat"] as const).map((step) => {
    alice.cast(alice.spell(GAIN));
    game.advanceTo(step, bob);
    return [game.priority, bob.cards("hand").length];
  });
  expect(seen).toEqual([
    [bob, 0],
    [bob, 1],
    [bob, 1],
    [bob, 1],
    [bob, 1],
  ]);
});

test("505.4: a Saga gets its lore counter in the precombat main phase only", ({ game, bob }) => {
  const saga = bob.put("battlefield", "History of Benalia");
  game.advanceTo("draw", bob);
  expect(saga.counters("lore")).toBe(1);
  game.advanceTo("end");
  expect(saga.counters("lore")).toBe(2);
});

test("505.6a, 505.6b: creatures and the turn's one land are for the active player's main phases", ({
  game,
  alice,
  bob,
}) => {
  const [elf, land] = [alice.creature("1/1", "", { zone: "hand" }), alice.put("hand", "Wastes")];
  expectIllegal(() => bob.play(bob.put("hand", "Wastes")), "505.6b");
  game.advanceTo("beginning of combat");
  expectIllegal(() => alice.play(land), "505.6b");
  expectIllegal(() => alice.cast(elf), "302.1");
  game.advanceTo("postcombat main");
  alice.play(land);
  alice.castAndResolve(elf);
  expectIllegal(() => alice.play(alice.put("hand", "Wastes")), "305.2");
});

test("514.1: the active player discards down to seven cards", ({ game, alice, bob }) => {
  for (const player of [alice, bob]) for (let cards = 0; cards < 9; cards += 1) player.put("hand", "Wastes");
  game.advanceTo("upkeep");
  expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([7, 9]);
});
