/** The worked examples in the rules about triggered and linked abilities. */

import { it } from "vitest";
import { expect } from "../index.ts";
import { play } from "../testing/play.ts";
import { card, copying, creature, effect, enchantment, instant, mimic, resolved } from "./invented.ts";

const UNMAKE = "Target creature becomes an enchantment and loses all other card types.";

it("603.2c: one spell that destroys three lands triggers three times", () => {
  play(({ game, alice, bob }) => {
    enchantment(alice, "Whenever a land is put into a graveyard from the battlefield, you gain 1 life.");
    for (const owner of [alice, bob, bob]) card(owner, "Land");
    effect(game, alice, "Destroy all lands.");
    expect(game.stack.length).toBe(3);
  });
});

it("603.2e: entering tapped isn't becoming tapped", () => {
  play(({ game, alice }) => {
    const text = "This creature enters tapped.\nWhenever this creature becomes tapped, you gain 1 life.";
    const beast = resolved(game, creature(alice, "1/1", text, { zone: "hand" }));
    effect(game, alice, "Tap target creature.", beast);
    expect(game.stack.length).toBe(0);
    effect(game, alice, "Untap target creature.", beast);
    effect(game, alice, "Tap target creature.", beast);
    expect(game.stack.length).toBe(1);
  });
});

it("603.2g: prevented damage triggers nothing", () => {
  play(({ game, alice, bob }) => {
    const beast = creature(alice, "1/5", "Whenever this creature is dealt damage, you gain 1 life.");
    effect(
      game,
      alice,
      "Prevent the next 2 damage that would be dealt to target nonartifact creature this turn.",
      beast,
    );
    effect(game, bob, "This spell deals 2 damage to any target.", beast);
    expect(game.stack.length).toBe(0);
    effect(game, bob, "This spell deals 2 damage to any target.", beast);
    expect(game.stack.length).toBe(1);
  });
});

it("603.4: an intervening 'if' is checked on triggering and again on resolving", () => {
  play(({ game, alice, bob }) => {
    enchantment(alice, "At the beginning of your upkeep, if you have 33 or more life, you win the game.");
    const upkeepAt = (life: number) => {
      game.advanceTo("upkeep", bob);
      alice.life = life;
      game.advanceTo("upkeep", alice);
      return game.stack.length;
    };
    expect([upkeepAt(32), upkeepAt(33)]).toEqual([0, 1]);
    effect(game, bob, "Target player loses 1 life.", alice);
    game.resolve();
    expect(game.over).toBe(false);
    upkeepAt(33);
    game.resolve();
    expect(game.winner).toBe(alice);
  });
});

it("603.6b: enters triggers see a permanent with continuous effects applied", () => {
  play(({ game, alice }) => {
    enchantment(alice, "All lands are 1/1 creatures that are still lands.");
    enchantment(alice, "Whenever a creature enters, you gain 1 life.");
    alice.play(card(alice, "Land", "", { zone: "hand" }));
    game.resolveAll();
    enchantment(alice, "All creatures lose all abilities.");
    resolved(game, creature(alice, "1/1", "When this creature enters, you gain 10 life.", { zone: "hand" }));
    game.resolveAll();
    expect(alice.life).toBe(22);
  });
});

it("603.7a: a delayed trigger misses a departure that came before it", () => {
  play(({ game, alice, bob }) => {
    const text = "{0}: When this creature leaves the battlefield this turn, you gain 3 life.";
    const [early, late] = [creature(alice, "1/1", text), creature(alice, "1/1", text)];
    alice.activate(early);
    effect(game, bob, "Destroy target creature.", early);
    game.resolveAll();
    expect(alice.life).toBe(20);
    alice.activate(late);
    game.resolve();
    effect(game, bob, "Destroy target creature.", late);
    game.resolveAll();
    expect(alice.life).toBe(23);
  });
});

it("603.7a: a delayed trigger waits for the next untapping after it is made", () => {
  play(({ game, alice }) => {
    const beast = creature(alice, "1/1", "{T}: When this creature becomes untapped this turn, you gain 3 life.");
    alice.activate(beast);
    effect(game, alice, "Untap target creature.", beast);
    game.resolveAll();
    expect(alice.life).toBe(20);
    effect(game, alice, "Tap target creature.", beast);
    effect(game, alice, "Untap target creature.", beast);
    game.resolveAll();
    expect(alice.life).toBe(23);
  });
});

it("603.7c: a delayed trigger follows a change of type, but not of zone", () => {
  play(({ game, alice }) => {
    const text = "{0}: Exile this creature at the beginning of the next end step.";
    const [changed, blinked] = [creature(alice, "1/1", text), creature(alice, "1/1", text)];
    alice.activate(changed);
    alice.activate(blinked);
    game.resolveAll();
    effect(game, alice, UNMAKE, changed);
    effect(game, alice, "Exile target creature, then return it to the battlefield under its owner's control.", blinked);
    game.advanceTo("end");
    if (game.question) alice.choose([changed, blinked]);
    game.resolveAll();
    expect([changed.zone, blinked.zone]).toEqual(["exile", "battlefield"]);
  });
});

it("603.8: a state trigger sees a moment mid-spell, and waits while it is on the stack", () => {
  play(({ game, alice, bob }) => {
    const refill = instant(alice, "Discard your hand, then draw that many cards.");
    const last = instant(alice, "You gain 1 life.");
    enchantment(alice, "Whenever you have no cards in hand, draw a card.");
    resolved(game, refill);
    expect([last.zone, alice.cards("hand").length, game.stack.length]).toEqual(["graveyard", 1, 1]);
    effect(game, bob, "Target player discards a card.", alice);
    expect([alice.cards("hand").length, game.stack.length]).toEqual([0, 1]);
  });
});

it("603.10a: a permanent sees the deaths that happen as it leaves", () => {
  play(({ game, alice, bob }) => {
    const urn = card(alice, "Artifact", "Whenever a creature dies, you gain 1 life.");
    creature(alice, "1/1");
    creature(bob, "1/1");
    effect(game, bob, "Destroy all artifacts, creatures, and enchantments.");
    game.resolveAll();
    expect([urn.zone, alice.life]).toEqual(["graveyard", 22]);
  });
});

it("603.12: 'when you do' answers only to its own sacrifice", () => {
  play(({ game, alice, bob }) => {
    const fodder = creature(alice, "3/3");
    const text =
      "When this creature enters, you may sacrifice another Beast. When you do, this creature deals 3 damage to target opponent.";
    resolved(game, creature(alice, "4/3", text, { zone: "hand" }));
    game.resolve();
    alice.choose(true);
    expect([fodder.zone, game.stack.length, bob.life]).toEqual(["graveyard", 1, 20]);
    game.resolve();
    alice.activate(creature(alice, "5/5", "Sacrifice this creature: You gain 1 life."));
    game.resolveAll();
    expect(bob.life).toBe(17);
  });
});

it("607.4: one choice can be linked to two abilities", () => {
  play(({ game, alice }) => {
    const prism = card(
      alice,
      "Artifact",
      "As this artifact enters, choose a color.\nWhenever you cast a spell of the chosen color, you gain 2 life.\n{T}: Add one mana of the chosen color.",
    );
    alice.choose("blue");
    alice.cast(instant(alice, "Draw a card.", { cost: "{U}" }));
    game.resolveAll();
    expect([prism.tapped, alice.life]).toEqual([true, 22]);
  });
});

it("607.5a: a creature that becomes a copy has no chosen color to be protected from", () => {
  play(({ game, alice, bob }) => {
    game.supplyMana();
    const angel = creature(
      bob,
      "2/2",
      "As this creature enters, choose a color.\nThis creature has protection from the chosen color.",
    );
    bob.choose("red");
    const shifter = creature(alice, "1/1", "{0}: This creature becomes a copy of target creature.");
    alice.activate(shifter, { targets: [angel] });
    game.resolve();
    resolved(game, instant(alice, "This spell deals 1 damage to any target.", { cost: "{R}" }), shifter);
    expect([shifter.name, shifter.damage]).toEqual([angel.name, 1]);
  });
});

it("607.5a: a color chosen for one copied ability doesn't serve another", () => {
  play(({ game, alice, bob }) => {
    const choose = "As this creature enters, choose a color.\n";
    const angel = creature(bob, "2/2", `${choose}This creature has protection from the chosen color.`);
    bob.choose("red");
    const elf = creature(bob, "1/1", `${choose}{0}: Add one mana of the chosen color.`);
    bob.choose("green");
    const copy = copying(game, mimic(alice), angel);
    alice.choose("blue");
    effect(
      game,
      alice,
      "Target creature you control becomes a copy of target creature an opponent controls.",
      copy,
      elf,
    );
    alice.activate(copy);
    expect([copy.name, alice.manaPool]).toEqual([elf.name, ""]);
  });
});

it("608.2k: 'that creature' is still found once it is no creature", () => {
  play(({ game, alice, bob }) => {
    const wall = creature(
      bob,
      "0/4",
      "Whenever this creature blocks a creature, exile that creature at end of combat.",
    );
    const attacker = creature(alice, "1/1");
    alice.attack(attacker);
    bob.block([wall, attacker]);
    effect(game, alice, UNMAKE, attacker);
    expect(attacker.is("creature")).toBe(false);
    game.advanceTo("postcombat main");
    expect(attacker.zone).toBe("exile");
  });
});

it("700.7: a delayed 'destroy that creature' destroys it as whatever it has become", () => {
  play(({ game, alice }) => {
    const beast = creature(alice, "1/1");
    effect(
      game,
      alice,
      "Target creature gains haste. Destroy that creature at the beginning of the next end step.",
      beast,
    );
    effect(game, alice, UNMAKE, beast);
    game.advanceTo("end");
    expect([beast.zone, beast.is("creature")]).toEqual(["battlefield", false]);
    game.resolve();
    expect(beast.zone).toBe("graveyard");
  });
});

it("610.3d: cards exiled until two creatures leave come back together", () => {
  play(({ game, alice, bob }) => {
    const text = "Whenever another creature you control enters, you gain 1 life.";
    const captives = [creature(bob, "1/1", text), creature(bob, "1/1", text)];
    for (const captive of captives) {
      resolved(
        game,
        creature(
          alice,
          "2/2",
          "When this creature enters, exile target Beast an opponent controls until this creature leaves the battlefield.",
          { zone: "hand" },
        ),
      );
      if (game.question) alice.choose(captive);
      game.resolve();
    }
    effect(game, alice, "Destroy all creatures.");
    bob.choose(captives);
    game.resolveAll();
    expect(bob.life, "each saw the other enter").toBe(22);
  });
});

it("704.4: toughness 0 in the middle of a spell is harmless, though a state trigger notices", () => {
  play(({ game, alice }) => {
    const sage = creature(
      alice,
      "*/*",
      "This creature's power and toughness are each equal to the number of cards in your hand.",
    );
    card(alice, "Land", "", { zone: "hand" });
    enchantment(alice, "When you have no cards in hand, you gain 1 life.");
    effect(game, alice, "Discard your hand, then draw seven cards.");
    expect([sage.zone, sage.toughness, game.stack.length]).toEqual(["battlefield", 7, 1]);
  });
});

it("704.8: undying sees the +1/+1 counter that was about to be cancelled", () => {
  play(({ game, alice, bob }) => {
    const wolf = creature(alice, "1/1", "Undying", { counters: { "+1/+1": 1 } });
    effect(game, bob, "Put three -1/-1 counters on target creature.", wolf);
    expect([wolf.zone, game.stack.length]).toEqual(["graveyard", 0]);
  });
});
