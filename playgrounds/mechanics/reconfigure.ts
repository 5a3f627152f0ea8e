import { expect, scenario } from "judgecall";

export const attached = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    const gear = alice.put("battlefield", card.name, { tapped: true });
    const bears = alice.put("battlefield", "Grizzly Bears");
    const blade = alice.put("battlefield", "Bonesplitter", { attachedTo: gear });
    const strength = alice.put("battlefield", "Holy Strength", { attachedTo: gear });
    const shield = alice.put("battlefield", "Indestructibility", { attachedTo: gear });
    const attach = { ability: card.ability("reconfigure"), targets: [bears] };
    const unattach = { ability: attach.ability + 1 };

    expect(
      [alice.canActivate(gear, { ...attach, targets: [gear] }), alice.canActivate(gear, unattach)],
      "It can't target itself, nor be unattached while it is loose",
    ).toEqual([false, false]);
    alice.activate(gear, attach);
    game.chooseFreely();
    expect(alice.canActivate(gear, attach), "It can't be reconfigured while the stack has anything on it").toBe(false);
    game.resolveAll();
    expect(
      [gear.attachedTo, gear.tapped],
      "Although it is tapped, it is attached to the Bears, and stays tapped",
    ).toEqual([bears, true]);
    expect(
      [gear.is("creature"), card.subtypes.filter((type) => gear.is(type))],
      "It is no longer a creature, and has no subtype but Equipment",
    ).toEqual([false, ["Equipment"]]);
    expect(
      [blade.attachedTo, strength.zone, shield.attachedTo],
      "Its own Equipment and creature Aura come off, but an Aura that enchants any permanent stays",
    ).toEqual([undefined, "graveyard", gear]);

    alice.activate(gear, unattach);
    game.chooseFreely();
    expect(alice.canActivate(gear, unattach), "Unattaching needs an empty stack too").toBe(false);
    game.resolveAll();
    expect(
      [gear.attachedTo, gear.is("creature"), gear.tapped],
      "Unattached by its second ability, it is a creature again, and still tapped",
    ).toEqual([undefined, true, true]);

    alice.activate(alice.put("battlefield", "Brass Squire"), { targets: [gear, bears] });
    game.resolveAll();
    expect([gear.attachedTo, gear.is("creature")], "Brass Squire can attach it too").toEqual([bears, false]);
    alice.put("battlefield", "March of the Machines");
    game.checkStateBasedActions();
    expect(
      gear.attachedTo,
      "March of the Machines makes it a creature anyway, so it comes off at once",
    ).toBeUndefined();
  },
  { card: "Lizard Blades", fits: (card) => card.canPay("reconfigure") },
);
