import { expect, scenario } from "judgecall";

export const whileOnTheStack = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    alice.put("battlefield", "Vedalken Orrery");
    const forest = bob.put("battlefield", "Forest");
    const morph = bob.put("battlefield", "Battering Craghorn", { faceDown: true });
    const pinger = bob.put("battlefield", "Prodigal Sorcerer");
    const fog = bob.put("hand", "Fog");
    const spell = alice.put("hand", card.name);
    const passage = bob.put("hand", "Whitesun's Passage");
    bob.put("battlefield", "Managorger Hydra");
    bob.cast(passage);
    game.resolve();

    alice.cast(spell, card.prepare(alice));
    game.chooseFreely();
    expect(
      [bob.canCast(fog), bob.canActivate(pinger, { targets: [alice] })],
      "Bob can't cast a spell or activate an ordinary ability",
    ).toEqual([false, false]);
    expect(bob.canActivate(forest), "He still gets priority, and can tap a land for mana").toBe(true);
    game.resolve();
    expect(
      bob.card("Managorger Hydra").counters("+1/+1"),
      "His Hydra triggers on the spell, and that ability resolves as usual",
    ).toBe(2);
    bob.turnFaceUp(morph);
    expect([morph.faceDown, spell.zone], "He turns a morph face up while the spell is on the stack").toEqual([
      false,
      "stack",
    ]);
    spell.moveTo("graveyard");
    expect(
      [passage.zone, bob.canCast(fog)],
      "Once it has left the stack, he can cast spells again, before his earlier spell resolves",
    ).toEqual(["stack", true]);
    game.resolveAll();
    expect(bob.life, "The spell that was already on the stack resolves as usual").toBe(25);
  },
  { card: "Sudden Shock", fits: (card) => card.has("split second") && card.canPrepare() },
);
