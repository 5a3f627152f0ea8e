import { expect, scenario } from "judgecall";

export const about = "Pippin, Warden of Isengard";

export const fetchesPartner = scenario(({ game, alice, bob }) => {
  const [merry] = bob.setLibrary(["Merry, Warden of Isengard", "Island"]);
  const trickster = alice.put("battlefield", "Cosi's Trickster");

  alice.put("battlefield", "Pippin, Warden of Isengard", { asEffect: true });
  alice.choose(bob);
  game.resolve();
  expect(
    game.isLegal(() => bob.choose(false)),
    "Alice targets Bob, who could decline",
  ).toBe(true);
  bob.choose(true);
  bob.choose([merry]);
  expect([merry.zone, bob.revealed], "He finds Merry, reveals it and takes it into his hand").toEqual([
    "hand",
    ["Merry, Warden of Isengard"],
  ]);
  expect(game.stack[0]?.source, "He shuffles, which triggers Cosi's Trickster").toBe(trickster);
});

export const stranglehold = scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Stranglehold");
  const [merry] = alice.setLibrary(["Merry, Warden of Isengard", "Island"]);

  alice.put("battlefield", "Pippin, Warden of Isengard", { asEffect: true });
  alice.choose(alice);
  game.resolve();
  game.chooseFreely(true, merry);
  expect(merry.zone, "Under Bob's Stranglehold, Alice can't get Merry").toBe("library");
});

export const trackedSeparately = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const pippin = alice.put("command", "Pippin, Warden of Isengard");
    const merry = alice.put("command", "Merry, Warden of Isengard");
    const beacon = alice.put("battlefield", "Command Beacon");

    alice.activate(beacon, { ability: 1 });
    game.resolve();
    alice.choose(merry);
    alice.choose(false);
    expect([merry.zone, pippin.zone], "Command Beacon puts only Merry into Alice's hand").toEqual(["hand", "command"]);
    merry.moveTo("battlefield");
    merry.commanderCasts = 1;
    alice.cast(pippin);
    expect(pippin.manaSpent, "Merry has been cast once, but Pippin costs just two mana").toBe(2);
    game.resolve();
    alice.choose(alice);
    game.resolve();
    alice.choose(false);

    bob.setCommanderDamage(pippin, 20);
    alice.attack(merry);
    game.advanceTo("end of combat");
    expect(bob.lost, "Bob survives 20 damage from Pippin and 1 from Merry").toBe(false);
    game.advanceTo("upkeep", alice);
    alice.attack(pippin);
    game.advanceTo("end of combat");
    expect(bob.lost, "He loses when Pippin's own total passes 21").toBe(true);
  },
  { format: "commander" },
);
