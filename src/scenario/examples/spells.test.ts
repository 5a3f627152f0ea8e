/** The worked examples in the rules about casting and resolving spells. */

import { it } from "vitest";
import { expect, expectIllegal } from "../index.ts";
import { noCardData, play } from "../testing/play.ts";
import { card, copying, creature, effect, enchantment, instant, mimic, resolved } from "./invented.ts";

it("101.2: 'can't' beats 'may'", () => {
  play(({ game, alice, bob }) => {
    const land = card(alice, "Land", "", { zone: "hand" });
    effect(game, alice, "You may play an additional land this turn.");
    effect(game, bob, "Target player can't play lands this turn.", alice);
    expectIllegal(() => alice.play(land));
  });
});

it("101.4: players choose in turn order, and then sacrifice together", () => {
  play(
    ({ game, alice, bob, carol }) => {
      const pair = (owner: typeof alice) => [creature(owner, "1/1"), creature(owner, "1/1")] as const;
      const [[mine], [his], [hers]] = [pair(alice), pair(bob), pair(carol)];
      effect(game, carol, "Each player sacrifices a creature of their choice.");
      alice.choose(mine);
      bob.choose(his);
      expect([mine.zone, his.zone]).toEqual(["battlefield", "battlefield"]);
      carol.choose(hers);
      expect([mine.zone, his.zone, hers.zone]).toEqual(["graveyard", "graveyard", "graveyard"]);
    },
    { players: 3 },
  );
});

it("113.6m: an ability that moves its card out of the graveyard works only there", () => {
  play(({ game, alice }) => {
    const text = "{0}: Return this card from your graveyard to the battlefield tapped.";
    for (const zone of ["battlefield", "hand", "exile"] as const) {
      const elsewhere = creature(alice, "1/1", text, { zone });
      expectIllegal(() => alice.activate(elsewhere));
    }
    const buried = creature(alice, "1/1", text, { zone: "graveyard" });
    alice.activate(buried);
    game.resolve();
    expect(buried.zone).toBe("battlefield");
  });
});

it("115.1a: a targeted cycling trigger doesn't make the spell targeted", () => {
  play(({ game, alice }) => {
    const text =
      "You gain 2 life.\nCycling {0}\nWhen you cycle this card, target creature gets -1/-1 until end of turn.";
    alice.cast(card(alice, "Sorcery", text, { zone: "hand" }));
    expect(game.stack[0]?.targets).toEqual([]);
    game.resolve();
    expect(alice.life).toBe(22);
  });
});

it("115.7e: two targets can be swapped, since only the final set must be legal", () => {
  play(({ game, alice, bob }) => {
    const [bear, elf] = [creature(bob, "2/5"), creature(bob, "1/5")];
    const arc = instant(alice, "This spell deals 2 damage to any target and 1 damage to any other target.");
    alice.cast(arc, { targets: [bear, elf] });
    effect(game, bob, "You may choose new targets for target spell.", arc);
    if (game.question?.options.includes(true)) bob.choose(true);
    bob.choose(elf);
    bob.choose(bear);
    game.resolve();
    expect([bear.damage, elf.damage]).toEqual([1, 2]);
  });
});

it("601.2c: one object can be a target once for each word 'target'", () => {
  play(({ game, alice, bob }) => {
    const [beast] = [creature(bob, "1/1"), creature(bob, "1/1")];
    const snare = instant(alice, "Tap two target creatures.");
    expectIllegal(() => alice.cast(snare, { targets: [beast, beast] }));
    const vault = card(bob, "Artifact Land");
    effect(game, alice, "Destroy target artifact and target land.", vault, vault);
    expect(vault.zone).toBe("graveyard");
  });
});

it("601.2h: a discount holds even if its source is sacrificed to pay", () => {
  play(({ alice }) => {
    const familiar = creature(alice, "1/1", "Black spells you cast cost {1} less to cast.");
    const rite = instant(alice, "As an additional cost to cast this spell, sacrifice a creature.\nYou gain 2 life.", {
      cost: "{1}{B}",
    });
    alice.addMana("{B}{B}");
    alice.cast(rite);
    expect([familiar.zone, alice.manaPool]).toEqual(["graveyard", "{B}"]);
  });
});

it("601.3a: a forbidden spell can be begun if the choice of X may make it allowed", () => {
  play(({ game, alice, bob }) => {
    game.supplyMana();
    enchantment(bob, "Your opponents can't cast spells with mana value 2 or less.");
    const blast = instant(alice, "You gain X life.", { cost: "{X}{R}{R}" });
    expectIllegal(() => alice.cast(blast, { x: 0 }));
    alice.cast(blast, { x: 1 });
    expect(blast.manaValue).toBe(3);
  });
});

it("601.3b: flash for Auras covers a creature card that is bestowed", () => {
  play(({ game, alice }) => {
    const host = creature(alice, "1/1");
    enchantment(alice, "You may cast Aura spells as though they had flash.");
    const nymph = creature(alice, "1/1", "Bestow {0}\nEnchanted creature gets +1/+1.", {
      type: "Enchantment Creature — Nymph",
      zone: "hand",
    });
    game.advanceTo("end");
    expectIllegal(() => alice.cast(nymph, { using: "normal" }));
    alice.cast(nymph, { using: "bestow", targets: [host] });
    game.resolve();
    expect(nymph.attachedTo).toBe(host);
  });
});

it("601.3e: leave to cast creature spells covers a noncreature card cast face down", () => {
  play(({ game, alice }) => {
    game.supplyMana();
    enchantment(alice, "You may cast creature spells from the top of your library.");
    const relic = card(alice, "Artifact", "Morph {1}", { zone: "library" });
    expectIllegal(() => alice.cast(relic, { using: "normal" }));
    alice.cast(relic, { using: "morph" });
    expect([relic.zone, relic.faceDown]).toEqual(["stack", true]);
  });
});

it.skipIf(noCardData)("601.3e: leave to cast a type of spell goes by the half of an adventurer being cast", () => {
  play(({ game, alice, bob }) => {
    game.supplyMana();
    const giant = creature(bob, "5/5");
    enchantment(alice, "You may cast creature spells from the top of your library.");
    enchantment(bob, "You may cast instant and sorcery spells from the top of your library.");
    const [mine, his] = [alice.put("library", "Giant Killer"), bob.put("library", "Giant Killer")];
    expectIllegal(() => alice.cast(mine, { face: "Chop Down", targets: [giant] }));
    alice.cast(mine, { face: "Giant Killer" });
    game.advanceTo("upkeep", bob);
    bob.put("library", "Wastes");
    game.advanceTo("precombat main", bob);
    expectIllegal(() => bob.cast(his, { face: "Giant Killer" }));
    bob.cast(his, { face: "Chop Down", targets: [giant] });
    expect([mine.zone, his.zone]).toEqual(["battlefield", "stack"]);
  });
});

it("601.4: modes can be chosen with a kicker in mind", () => {
  play(({ game, alice }) => {
    const text =
      "Kicker {0}\nChoose one. If this spell was kicked, choose any number instead.\n• You gain 2 life.\n• Draw a card.";
    const charm = instant(alice, text);
    expectIllegal(() => alice.cast(charm, { modes: [0, 1], kicked: false }));
    alice.cast(charm, { modes: [0, 1], kicked: true });
    game.resolve();
    expect([alice.life, alice.cards("hand").length]).toEqual([22, 1]);
  });
});

it("608.2b: with its only target illegal, none of a spell happens", () => {
  play(({ game, alice, bob }) => {
    game.supplyMana();
    const beast = creature(bob, "2/2");
    alice.cast(instant(alice, "This spell deals 2 damage to target creature. You gain 2 life.", { cost: "{B}" }), {
      targets: [beast],
    });
    effect(game, bob, "Target creature gains protection from black until end of turn.", beast);
    game.resolve();
    expect([beast.zone, alice.life]).toEqual(["battlefield", 20]);
  });
});

it("608.2b: an object that is illegal as one target is still affected as the other", () => {
  play(({ game, alice, bob }) => {
    const grove = creature(bob, "1/1", "", { type: "Land Creature — Dryad" });
    alice.cast(instant(alice, "Destroy target nonblack creature and target land."), { targets: [grove, grove] });
    effect(game, bob, "Target creature becomes black until end of turn.", grove);
    game.resolve();
    expect(grove.zone).toBe("graveyard");
  });
});

it("608.2d: an impossible option can't be chosen", () => {
  play(({ game, alice }) => {
    effect(game, alice, "You may sacrifice a creature. If you don't, you lose 4 life.");
    expect([game.question, alice.life]).toEqual([undefined, 16]);
  });
});

it("608.2j: a white and black creature is black, and isn't nonblack", () => {
  play(({ game, alice, bob }) => {
    const cleric = creature(bob, "1/1", "", { cost: "{W}{B}" });
    effect(game, alice, "Destroy all nonblack creatures.");
    expect(cleric.zone).toBe("battlefield");
    effect(game, alice, "Destroy all black creatures.");
    expect(cleric.zone).toBe("graveyard");
  });
});

it("608.3e: a permanent spell that can't enter goes to the graveyard", () => {
  play(({ game, alice, bob }) => {
    const dryad = creature(bob, "1/1", "", { type: "Land Creature — Dryad" });
    enchantment(bob, "Lands can't enter the battlefield.");
    expect(copying(game, mimic(alice), dryad).zone).toBe("graveyard");
  });
});

it("609.3: an effect does as much as it can", () => {
  play(({ game, alice, bob }) => {
    const only = creature(bob, "1/1", "", { zone: "hand" });
    effect(game, alice, "Target player discards two cards.", bob);
    expect(only.zone).toBe("graveyard");
    effect(game, alice, "Target player mills thirty cards.", bob);
    expect([bob.cards("library").length, bob.lost]).toEqual([0, false]);
  });
});

it("701.12a: half an exchange doesn't happen", () => {
  play(({ game, alice, bob }) => {
    const [mine, his] = [creature(alice, "1/1"), creature(bob, "5/5")];
    alice.cast(instant(alice, "Exchange control of two target creatures."), { targets: [mine, his] });
    effect(game, bob, "Destroy target creature.", mine);
    game.resolve();
    expect(his.controller).toBe(bob);
  });
});

it("702.103d: a ban on creature spells doesn't stop bestow", () => {
  play(({ alice, bob }) => {
    const host = creature(alice, "1/1");
    enchantment(bob, "Creature spells can't be cast.");
    const nymph = creature(alice, "1/1", "Bestow {0}\nEnchanted creature gets +1/+1.", {
      type: "Enchantment Creature — Nymph",
      zone: "hand",
    });
    expectIllegal(() => alice.cast(nymph, { using: "normal" }));
    alice.cast(nymph, { using: "bestow", targets: [host] });
    expect(nymph.zone).toBe("stack");
  });
});

it("702.103d: leave to cast creature spells doesn't cover bestow", () => {
  play(({ alice }) => {
    const host = creature(alice, "1/1");
    enchantment(alice, "You may cast creature spells from the top of your library.");
    const nymph = creature(alice, "1/1", "Bestow {0}\nEnchanted creature gets +1/+1.", {
      type: "Enchantment Creature — Nymph",
      zone: "library",
    });
    expectIllegal(() => alice.cast(nymph, { using: "bestow", targets: [host] }));
    alice.cast(nymph, { using: "normal" });
    expect(nymph.zone).toBe("stack");
  });
});

it.skipIf(noCardData)("702.1a: a granted scavenge costs the card's own mana cost, and exiles it", () => {
  play(({ alice }) => {
    const troll = alice.put("battlefield", "Varolz, the Scar-Striped");
    const corpse = creature(alice, "3/3", "", { cost: "{1}{R}", zone: "graveyard" });
    alice.addMana("{R}{R}{R}");
    alice.activate(corpse, { targets: [troll] });
    expect([corpse.zone, alice.manaPool]).toEqual(["exile", "{R}"]);
  });
});

it.skipIf(noCardData)("702.1b: a granted flashback costs only the half of a split card that is cast", () => {
  play(({ game, alice, bob }) => {
    const split = alice.put("graveyard", "Fire // Ice");
    alice.addMana("{R}{R}{R}{R}{R}{R}");
    resolved(game, alice.put("hand", "Past in Flames"));
    alice.cast(split, { face: "Fire", using: "flashback", targets: [bob] });
    expect([split.zone, alice.manaPool]).toEqual(["stack", ""]);
  });
});

it("701.20c: a card that is already revealed can be revealed to pay a cost", () => {
  play(({ alice, bob }) => {
    enchantment(bob, "Your opponents play with their hands revealed.");
    const folk = creature(alice, "1/1", "", { type: "Creature — Otter", zone: "hand" });
    const adept = creature(
      alice,
      "2/1",
      "As an additional cost to cast this spell, reveal an Otter card from your hand or pay {5}.",
      { zone: "hand" },
    );
    alice.cast(adept);
    expect([adept.zone, alice.revealed]).toEqual(["stack", [folk.name]]);
  });
});
