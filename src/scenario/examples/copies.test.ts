/** The worked examples in the rules about copies. */

import { it } from "vitest";
import { expect, expectIllegal } from "../index.ts";
import { noCardData, play } from "../testing/play.ts";
import { card, copying, creature, effect, instant, mimic, sizeOf } from "./invented.ts";

const BECOME = "Target creature you control becomes a copy of target creature an opponent controls.";

it("707.2: a copy of an animated artifact is just the artifact", () => {
  play(({ game, alice }) => {
    game.supplyMana();
    const staff = card(
      alice,
      "Artifact",
      "{X}: Until end of turn, this artifact becomes an X/X Construct artifact creature.",
    );
    alice.activate(staff, { x: 5 });
    game.resolve();
    const copy = copying(game, mimic(alice), staff);
    expect([copy.name, copy.is("artifact"), copy.is("creature")]).toEqual([staff.name, true, false]);
    alice.activate(copy, { x: 2 });
    game.resolve();
    expect(sizeOf(copy)).toBe("2/2");
  });
});

it("707.2: a copy of a face-down creature is a face-up, nameless 2/2", () => {
  play(({ game, alice, bob }) => {
    const copy = copying(game, mimic(alice), creature(bob, "6/6", "Morph {0}", { cost: "{B}", faceDown: true }));
    expect([copy.name, sizeOf(copy), copy.colors, copy.faceDown, copy.is("Beast")]).toEqual([
      "",
      "2/2",
      [],
      false,
      false,
    ]);
    expectIllegal(() => alice.turnFaceUp(copy));
  });
});

it("707.3: a face-down creature that becomes a copy turns up for the copied morph cost", () => {
  play(({ game, alice, bob }) => {
    const demon = creature(alice, "6/6", "Morph {2}{B}{B}", { faceDown: true });
    const model = creature(bob, "4/1", "Trample\nMorph {G}");
    effect(game, alice, BECOME, demon, model);
    expect([sizeOf(demon), demon.has("trample")]).toEqual(["2/2", false]);
    alice.addMana("{G}");
    alice.turnFaceUp(demon);
    expect([demon.name, sizeOf(demon), demon.has("trample")]).toEqual([model.name, "4/1", true]);
  });
});

it("707.3: a face-down creature that copies one without morph can't turn itself up", () => {
  play(({ game, alice, bob }) => {
    const demon = creature(alice, "6/6", "Morph {0}", { faceDown: true });
    const model = creature(bob, "1/1");
    effect(game, alice, BECOME, demon, model);
    expect(sizeOf(demon)).toBe("2/2");
    expectIllegal(() => alice.turnFaceUp(demon));
    effect(game, alice, "Turn target face-down creature face up.", demon);
    expect([demon.name, sizeOf(demon)]).toEqual([model.name, "1/1"]);
  });
});

it("707.3: a copy of a copy has the first copy's exceptions", () => {
  play(({ game, alice, bob }) => {
    const bear = creature(bob, "2/2", "", { cost: "{G}" });
    const first = copying(game, mimic(alice, ", except it's blue"), bear);
    const second = copying(game, mimic(alice), first);
    expect([second.name, sizeOf(second), second.colors]).toEqual([bear.name, "2/2", ["U"]]);
  });
});

it("707.4: a bonus stays when its creature becomes a copy", () => {
  play(({ game, alice, bob }) => {
    const shifter = creature(alice, "0/1");
    effect(game, alice, "Target creature gets +3/+3 until end of turn.", shifter);
    effect(game, alice, BECOME, shifter, creature(bob, "2/2"));
    expect(sizeOf(shifter)).toBe("5/5");
  });
});

it("707.5: what enters as a copy gets the copied 'enters with' and 'enters tapped'", () => {
  play(({ game, alice, bob }) => {
    const copy = copying(game, mimic(alice), creature(bob, "9/9", "Fading 2\nThis creature enters tapped."));
    expect([copy.tapped, copy.counters("fade")]).toEqual([true, 2]);
  });
});

it("707.5: what enters as a copy gets the copied enters trigger", () => {
  play(({ game, alice, bob }) => {
    copying(game, mimic(alice), creature(bob, "0/4", "When this creature enters, draw a card."));
    game.resolve();
    expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([1, 0]);
  });
});

it("707.6: a copy makes its own choice as it enters", () => {
  play(({ game, alice, bob }) => {
    const model = creature(
      bob,
      "2/2",
      "As this creature enters, choose a creature type.\nThis creature is the chosen type in addition to its other types.",
    );
    bob.choose("Elf");
    const copy = copying(game, mimic(alice), model);
    alice.choose("Goblin");
    expect([copy.is("Goblin"), copy.is("Elf")]).toEqual([true, false]);
  });
});

it("707.9a: an ability gained as part of a copy effect is copied in turn", () => {
  play(({ game, alice, bob }) => {
    const elf = creature(bob, "1/1");
    const first = copying(game, mimic(alice, ', except it has "{0}: You gain 1 life."'), elf);
    const second = copying(game, mimic(alice), first);
    alice.activate(second);
    game.resolve();
    expect([second.name, alice.life]).toEqual([elf.name, 21]);
  });
});

it("707.9b: a type added as part of a copy effect is a copiable value", () => {
  play(({ game, alice, bob }) => {
    const golem = creature(bob, "5/3", "", { type: "Artifact Creature — Golem" });
    const first = copying(game, mimic(alice, ", except it's an enchantment in addition to its other types"), golem);
    const second = copying(game, mimic(alice), first);
    expect(["artifact", "creature", "enchantment"].filter((type) => !first.is(type) || !second.is(type))).toEqual([]);
  });
});

it("707.9d: a copy with a set size leaves behind the ability that defines size", () => {
  play(({ game, alice, bob }) => {
    const model = creature(
      bob,
      "*/*",
      "This creature's power and toughness are each equal to the number of creatures on the battlefield.",
    );
    expect(sizeOf(copying(game, mimic(alice, ", except it's 7/7"), model))).toBe("7/7");
  });
});

it("707.9d: a copy that only adds types keeps changeling", () => {
  play(({ game, alice, bob }) => {
    const copy = copying(
      game,
      mimic(alice, ", except it's a Rogue in addition to its other types"),
      creature(bob, "1/1", "Changeling"),
    );
    expect([copy.has("changeling"), copy.is("Goat")]).toEqual([true, true]);
  });
});

it("707.10: a copy of a modal spell keeps the mode, though it may get a new target", () => {
  play(({ game, alice, bob }) => {
    const [first, second] = [creature(bob, "1/1"), creature(bob, "1/1")];
    const charm = instant(alice, "Choose one —\n• Destroy target creature.\n• Tap target creature.");
    alice.cast(charm, { modes: [1], targets: [first] });
    effect(game, alice, "Copy target instant spell. You may choose new targets for the copy.", charm);
    if (game.question?.options.includes(true)) alice.choose(true);
    alice.choose(second);
    game.resolveAll();
    expect([first.tapped, second.tapped, second.zone]).toEqual([true, true, "battlefield"]);
  });
});

it("707.10: a copy of a spell uses what was sacrificed for the original", () => {
  play(({ game, alice, bob }) => {
    creature(alice, "4/4");
    const hurl = instant(
      alice,
      "As an additional cost to cast this spell, sacrifice a creature.\nThis spell deals damage equal to the sacrificed creature's power to target opponent.",
    );
    alice.cast(hurl, { targets: [bob] });
    effect(game, alice, "Copy target instant spell.", hurl);
    game.resolveAll();
    expect(bob.life).toBe(12);
  });
});

it("707.10: no mana was spent on a copy of a spell", () => {
  play(({ game, alice }) => {
    const tonic = instant(alice, "If {G} was spent to cast this spell, you gain 3 life.", { cost: "{G}" });
    alice.addMana("{G}");
    alice.cast(tonic);
    effect(game, alice, "Copy target instant spell.", tonic);
    game.resolve();
    expect(alice.life).toBe(20);
    game.resolve();
    expect(alice.life).toBe(23);
  });
});

it("707.11: a copied ability's own name means the copy, whatever it is called by then", () => {
  play(({ game, alice, bob }) => {
    const model = creature(bob, "3/3", "{0}: Put a +1/+1 counter on Countess.", { name: "Countess" });
    const shifter = creature(alice, "1/1");
    effect(game, alice, BECOME, shifter, model);
    alice.activate(shifter);
    effect(game, alice, BECOME, shifter, creature(bob, "2/2"));
    game.resolve();
    expect([shifter.counters("+1/+1"), model.counters("+1/+1")]).toEqual([1, 0]);
  });
});

it.skipIf(noCardData)("712.7: a one-faced card that copies a back face can't transform", () => {
  play(({ game, alice, bob }) => {
    const copy = copying(game, mimic(alice), bob.put("battlefield", "Wildblood Pack"));
    effect(game, alice, "Transform target creature.", copy);
    expect(copy.name).toBe("Wildblood Pack");
  });
});

it.skipIf(noCardData)("712.7: a double-faced card transforms underneath a copy effect", () => {
  play(({ game, alice, bob }) => {
    const outlaw = alice.put("battlefield", "Kruin Outlaw");
    const soldier = creature(bob, "2/1");
    effect(
      game,
      alice,
      "Until end of turn, target creature you control becomes a copy of target creature an opponent controls.",
      outlaw,
      soldier,
    );
    effect(game, alice, "Transform target creature.", outlaw);
    expect(outlaw.name).toBe(soldier.name);
    game.advanceTo("upkeep", bob);
    expect(outlaw.name).toBe("Terror of Kruin Pass");
  });
});
