import { expect, expectIllegal, size, test, tokens } from "../testing/kit.ts";

const GEAR = "Artifact — Equipment";
const BONUS = "Equipped creature gets +1/+1.\nEquip {0}";
const AURA = "Enchantment — Aura";

test("300.2a, 305.9: an artifact land is played, and never cast", ({ alice }) => {
  const land = alice.permanent("Artifact Land", "", { zone: "hand", cost: "{0}" });
  expectIllegal(() => alice.cast(land));
  alice.play(land);
});

test("301.2, 302.2, 303.2, 306.2, 700.15: a permanent spell enters under its controller, who needn't own it", ({
  alice,
  bob,
}) => {
  alice.permanent("Enchantment", "Whenever a permanent you control enters, you gain 1 life.");
  for (const type of ["Artifact", "Creature — Elf", "Enchantment", "Planeswalker — Jace"]) {
    const card = bob.permanent(type, "", {
      zone: "graveyard",
      ...(type.includes("Elf") && { size: "1/1" }),
      ...(type.includes("Jace") && { loyalty: 1 }),
    });
    alice.effect("You may cast target card from a graveyard this turn.", card);
    expect(alice.castAndResolve(card).controller).toBe(alice);
  }
  expect(alice.life).toBe(24);
});

test("301.5, 301.5a, 301.5b, 701.3a, 701.3b: Equipment enters unattached, and moves only onto a creature", ({
  alice,
}) => {
  const [elf, gear] = [alice.creature(), alice.castAndResolve(alice.permanent(GEAR, BONUS, { zone: "hand" }))];
  expect(gear.attachedTo).toBe(undefined);
  alice.activateAndResolve(gear);
  alice.effect("Attach target Equipment to target land.", gear, alice.permanent("Land"));
  expect([gear.attachedTo, size(elf)]).toEqual([elf, "3/3"]);
  const relic = alice.permanent("Artifact");
  alice.effect("Attach target artifact to target creature.", relic, elf);
  expect(relic.attachedTo).toBe(undefined);
});

test("301.5c: Equipment that becomes a creature, or whose creature is gone, is unattached and stays", ({ alice }) => {
  const [elf, other] = [alice.creature(), alice.creature()];
  const [gear, spare] = [elf, other].map((attachedTo) => alice.permanent(GEAR, BONUS, { attachedTo }));
  alice.effect(
    "Target artifact becomes a 1/1 artifact creature until end of turn. Destroy target creature.",
    gear,
    other,
  );
  expect([gear.attachedTo, spare.attachedTo, spare.zone]).toEqual([undefined, undefined, "battlefield"]);
});

test("301.5d, 303.4e: an attachment keeps its controller, but what it grants is the creature's to activate", ({
  alice,
  bob,
}) => {
  for (const [type, text] of [
    [GEAR, "Equipped"],
    [AURA, "Enchant creature\nEnchanted"],
  ]) {
    const elf = alice.creature();
    const worn = alice.permanent(type, `${text} creature has "{0}: You gain 1 life."\n{0}: Draw a card.`, {
      attachedTo: elf,
    });
    bob.effect("Gain control of target creature.", elf);
    expect([elf, worn].flatMap((card) => [alice.canActivate(card), bob.canActivate(card)])).toEqual([
      false,
      true,
      true,
      false,
    ]);
  }
});

test("301.5e, 303.4h, 303.4i: what can't enter attached enters unattached, unless it is an Aura", ({ alice }) => {
  const land = alice.permanent("Land");
  const cards = [
    [GEAR, BONUS],
    ["Enchantment", ""],
    [AURA, "Enchant creature"],
  ].map(([type, text]) => alice.permanent(type, text, { zone: "graveyard" }));
  alice.creature();
  for (const card of cards)
    alice.effect("Return target card from your graveyard to the battlefield attached to target land.", card, land);
  expect(cards.map(({ zone, attachedTo }) => [zone, attachedTo])).toEqual([
    ["battlefield", undefined],
    ["battlefield", undefined],
    ["graveyard", undefined],
  ]);
});

test("301.5f, 303.4m: 'equipped' and 'enchanted' both mean whatever the permanent is attached to", ({ alice }) => {
  const elf = alice.creature();
  alice.aura(elf, "Equipped creature gets +1/+0.");
  alice.permanent(GEAR, "Enchanted creature gets +0/+2.", { attachedTo: elf });
  expect(size(elf)).toBe("3/4");
});

test("301.6: a Fortification attaches only to a land", ({ alice }) => {
  const [wall, land, elf] = [alice.permanent("Artifact — Fortification"), alice.permanent("Land"), alice.creature()];
  for (const host of [land, elf]) alice.effect("Attach target artifact to target permanent.", wall, host);
  expect(wall.attachedTo).toBe(land);
});

test("301.7, 301.7a, 301.7b, 302.4: a Vehicle has its power and toughness only as a creature", ({ alice }) => {
  const cart = alice.permanent("Artifact — Vehicle", "Crew 1", { size: "4/5" });
  expect(cart.power).toBe(undefined);
  alice.creature();
  expect(size(alice.activateAndResolve(cart))).toBe("4/5");
});

test("303.4c: an Aura goes to the graveyard when its host is no longer legal, or has left the game", ({
  alice,
  carol,
}) => {
  const elf = alice.creature();
  const [aura, curse] = [alice.aura(elf, ""), alice.permanent(AURA, "Enchant player", { attachedTo: carol })];
  alice.effect("Target creature becomes an enchantment until end of turn. Target player loses the game.", elf, carol);
  expect([aura.zone, curse.zone]).toEqual(["graveyard", "graveyard"]);
});

test("303.4d: an Aura that becomes a creature falls off and goes to the graveyard", ({ alice }) => {
  const aura = alice.aura(alice.creature(), "");
  alice.effect("Target enchantment becomes a 3/3 creature in addition to its other types until end of turn.", aura);
  expect(aura.zone).toBe("graveyard");
});

test("303.4f, 303.4g, 303.4j: an Aura that isn't cast enters on a legal host of its controller's choice, or not at all", ({
  alice,
  bob,
}) => {
  const aura = alice.permanent(AURA, "Enchant creature", { zone: "graveyard" });
  const raise = () => alice.effect("Return target enchantment card from your graveyard to the battlefield.", aura);
  const land = alice.permanent("Land");
  alice.permanent("Artifact", "Whenever an enchantment enters, you gain 1 life.");
  raise();
  expect([aura.zone, alice.life]).toEqual(["graveyard", 20]);
  const [, hidden] = [alice.creature(), bob.creature("2/2", "Shroud")];
  raise();
  expectIllegal(() => alice.choose(land));
  alice.choose(hidden);
  alice.effect("Attach target Aura to target land.", aura, land);
  expect(aura.attachedTo).toBe(hidden);
});

test("305.2b, 305.4: a land that is put onto the battlefield isn't played, and no effect plays one too many", ({
  alice,
}) => {
  const [put, played, third] = ["graveyard", "hand", "graveyard"].map((zone) => alice.put(zone, "Forest"));
  alice.effect("Return target land card from your graveyard to the battlefield.", put);
  alice.play(played);
  alice.effect("Exile target card from your graveyard. You may play that card without paying its mana cost.", third);
  expect(third.zone).toBe("exile");
});

test("305.7: setting a basic land type takes away a land's own abilities, but not its supertypes or what it was granted", ({
  alice,
}) => {
  const land = alice.permanent("Legendary Land — Forest", "{T}: You gain 1 life.");
  alice.permanent("Enchantment", "Lands you control have hexproof.");
  alice.effect("Target land becomes an Island until end of turn.", land);
  alice.activate(land);
  expect([alice.manaPool, land.is("Forest"), land.is("legendary"), land.has("hexproof")]).toEqual([
    "{U}",
    false,
    true,
    true,
  ]);
});

test("107.7, 113.5, 209.1, 209.2, 306.5, 306.5b, 306.5c, 306.5d: a planeswalker enters with its loyalty, and uses one ability a turn as a sorcery", ({
  game,
  alice,
}) => {
  const jace = alice.castAndResolve(
    alice.permanent("Planeswalker — Jace", "+1: You gain 1 life.\n−2: You gain 2 life.\n−9: You gain 9 life.", {
      loyalty: 3,
      zone: "hand",
    }),
  );
  expectIllegal(() => alice.activate(jace, { ability: 2 }));
  alice.activateAndResolve(jace, { ability: 0 });
  expectIllegal(() => alice.activate(jace, { ability: 1 }));
  game.advanceTo("upkeep", alice);
  expectIllegal(() => alice.activate(jace, { ability: 1 }));
  game.advanceTo("precombat main");
  expect(alice.activateAndResolve(jace, { ability: 1 }).counters("loyalty")).toBe(2);
});

test("306.5a, 310.4a: away from the battlefield, loyalty and defense are the printed numbers", ({
  alice,
  defineData,
}) => {
  const jace = alice.permanent("Planeswalker — Jace", "", { loyalty: 3, zone: "graveyard" });
  const battle = alice.put("graveyard", defineData("Skirmish", { types: ["battle"], defense: 2 }));
  for (const card of [jace, battle])
    alice.effect("Create a token that's a copy of target card in your graveyard.", card);
  expect(tokens(alice).map((token) => token.counters("loyalty") + token.counters("defense"))).toEqual([3, 2]);
});

test("120.3c, 122.1e, 306.6, 306.8, 306.9: an attacked planeswalker loses loyalty to damage, and goes at 0", ({
  game,
  alice,
  bob,
}) => {
  const jace = bob.permanent("Planeswalker — Jace", "Indestructible", { loyalty: 3 });
  alice.attack([alice.creature(), jace]);
  game.advanceTo("end of combat");
  expect([jace.counters("loyalty"), bob.life]).toEqual([1, 20]);
  alice.effect("~ deals 1 damage to any target.", jace);
  expect(jace.zone).toBe("graveyard");
});

test("306.7: damage to a player can't be turned to their planeswalker", ({ alice, bob }) => {
  const jace = bob.permanent("Planeswalker — Jace", "", { loyalty: 3 });
  alice.effect("~ deals 2 damage to target player.", bob);
  expect([jace.counters("loyalty"), bob.life]).toEqual([3, 18]);
});
