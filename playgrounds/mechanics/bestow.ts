import { expect, scenario } from "judgecall";

export const asAnAura = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    const spell = alice.put("hand", card.name);
    const host = alice.put("battlefield", "Grizzly Bears");
    const types = () => ["enchantment", "Aura", "creature"].filter((type) => spell.is(type));

    alice.cast(spell, { ...card.prepare(alice, { using: "bestow" }), targets: [host] });
    game.chooseFreely();
    expect(types(), "Cast with bestow, it is an Aura enchantment spell and no creature spell").toEqual([
      "enchantment",
      "Aura",
    ]);
    game.resolveAll();
    game.chooseFreely();
    host.tap();
    expect([spell.attachedTo, spell.tapped], "The Aura stays untapped when its creature is tapped").toEqual([
      host,
      false,
    ]);

    game.advanceTo("upkeep", alice);
    game.chooseFreely();
    host.tapped = true;
    host.sacrifice();
    game.chooseFreely();
    expect(
      [spell.zone, types(), spell.tapped],
      "When the creature dies, it stays as an untapped enchantment creature",
    ).toEqual(["battlefield", ["enchantment", "creature"], false]);
    expect(
      [spell.has("enchant"), spell.summoningSick],
      "It has lost enchant creature, and can attack, since Alice has had it since her turn began",
    ).toEqual([false, false]);
  },
  { card: "Nyxborn Rollicker", fits: (card) => card.canPrepare({ using: "bestow" }) && card.toughness !== 0 },
);

export const asACreature = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    const [plain, bestowed] = [alice.put("hand", card.name), alice.put("hand", card.name)];
    const host = alice.put("battlefield", "Grizzly Bears");
    alice.put("battlefield", "Mirror Gallery");
    const types = (one = plain) => ["enchantment", "Aura", "creature"].filter((type) => one.is(type));

    alice.cast(bestowed, { ...card.prepare(alice, { using: "bestow" }), targets: [host] });
    host.destroy();
    game.resolveAll();
    game.chooseFreely();
    expect(
      [bestowed.zone, types(bestowed), bestowed.has("enchant")],
      "With its target gone, the Aura spell resolves as an enchantment creature",
    ).toEqual(["battlefield", ["enchantment", "creature"], false]);

    alice.cast(plain, { ...card.prepare(alice), using: "normal" });
    game.chooseFreely();
    expect(types(), "Cast normally, it is an enchantment creature spell and no Aura").toEqual([
      "enchantment",
      "creature",
    ]);
    alice.put("battlefield", "Gray Ogre");
    const put = alice.put("battlefield", card.name, { asEffect: true });
    game.chooseFreely(true);
    expect(
      [card.has("bestow") && put.has("bestow"), types(put)],
      "Put onto the battlefield without being cast, a card with bestow is an enchantment creature",
    ).toEqual([true, ["enchantment", "creature"]]);
  },
  { card: "Nyxborn Rollicker", fits: (card) => card.canPrepare({ using: "bestow" }) && card.toughness !== 0 },
);
