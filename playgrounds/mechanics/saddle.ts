import { expect, scenario } from "judgecall";

export const saddling = scenario(
  ({ game, alice, bob, card }) => {
    const mount = alice.put("battlefield", card.name);
    const saddle = { ability: card.ability("saddle") };
    const isSaddled = (one = mount) => one.designations.includes("saddled");
    alice.put("battlefield", "Ornithopter");
    expect(
      alice.canActivate(mount, saddle),
      "The Mount can't saddle itself, and Ornithopter has too little power",
    ).toBe(false);

    const wurm = alice.put("battlefield", "Impervious Greatwurm");
    alice.activate(mount, saddle);
    game.chooseFreely(wurm);
    wurm.tapped = false;
    expect(alice.canActivate(mount, saddle), "Saddling needs an empty stack, as a sorcery does").toBe(false);
    game.resolveAll();
    game.chooseFreely();
    expect(isSaddled(), "Alice taps a big enough creature, and the Mount becomes saddled").toBe(true);
    expect(alice.canActivate(mount, saddle), "She could saddle it again").toBe(true);

    const clone = bob.put("battlefield", "Clone");
    game.chooseFreely(mount, true);
    expect([clone.name, isSaddled(clone)], "A copy of it isn't saddled").toEqual([card.name, false]);
    clone.remove();

    mount.moveTo("exile");
    mount.moveTo("battlefield");
    expect(isSaddled(), "It isn't saddled after leaving the battlefield and coming back").toBe(false);
    alice.activate(mount, saddle);
    game.chooseFreely(wurm);
    game.resolveAll();
    game.chooseFreely();
    alice.put("battlefield", "Humility");
    expect(isSaddled(), "Saddled again, it stays so when it loses all its abilities").toBe(true);
    game.advanceTo("upkeep", bob);
    expect(isSaddled(), "It stops being saddled when the turn ends").toBe(false);
  },
  { card: "Bridled Bighorn", fits: (card) => card.amount("saddle") > 0 && card.is("creature") && card.toughness !== 0 },
);
