import { expect, expectIllegal, size, test } from "../testing/kit.ts";

const DOUBLES = "If a source would deal damage to a permanent or player, it deals twice that much damage instead.";
const hit = (amount) => `This spell deals ${amount} damage to any target.`;

test("614.1, 614.1a, 614.6, 614.7: a replaced death never happens, and with no death nothing is replaced", ({
  alice,
}) => {
  alice.permanent(
    "Enchantment",
    "If a creature would die, exile it instead.\nWhenever a creature dies, you gain 1 life.",
  );
  const [mortal, lasting] = [alice.creature(), alice.creature("2/2", "Indestructible")];
  alice.effect("Destroy all creatures.");
  expect([mortal.zone, lasting.zone, alice.life]).toEqual(["exile", "battlefield", 20]);
});

test("614.6: the cards that are drawn instead count as drawn this way", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Thought Reflection");
  alice.put("hand", "Wastes");
  alice.castAndResolve("Ancient Excavation");
  expect(alice.cards("hand").length, "One card, two drawn, two discarded").toBe(1);
});

test("614.1b, 614.10, 614.10a: two effects skip the next two draw steps, and their triggers with them", ({
  game,
  alice,
  bob,
}) => {
  bob.permanent("Enchantment", "At the beginning of your draw step, you gain 1 life.");
  for (let cast = 0; cast < 2; cast += 1) alice.effect("Target player skips their next draw step.", bob);
  const seen = [0, 1, 2].map(() => {
    game.advanceTo("upkeep", bob);
    game.advanceTo("end", bob);
    return [bob.cards("hand").length, bob.life];
  });
  expect(seen).toEqual([
    [0, 20],
    [0, 20],
    [1, 21],
  ]);
});

test("614.1e: a creature has its counters as it is turned face up", ({ game, alice }) => {
  const hydra = alice.creature("0/0", "Morph {0}\nAs this creature is turned face up, put five +1/+1 counters on it.", {
    faceDown: true,
  });
  alice.turnFaceUp(hydra);
  expect([size(hydra), hydra.zone, game.stack]).toEqual(["5/5", "battlefield", []]);
});

test("614.2, 609.7, 609.7c, 615.2: an effect on red sources covers a spell, and a permanent, that is red", ({
  alice,
  bob,
}) => {
  bob.permanent("Enchantment", "If a red source would deal damage to you, prevent 1 of that damage.");
  alice.permanent(
    "Enchantment",
    "If a green source would deal damage to a permanent or player, it deals twice that much damage instead.",
  );
  alice.castAndResolve(alice.spell(hit(2), { cost: "{R}" }), { targets: [bob], mana: "{R}" });
  alice.castAndResolve(alice.spell(hit(2), { cost: "{G}" }), { targets: [bob], mana: "{G}" });
  alice.playCombat(alice.creature("3/3", "", { cost: "{R}" }));
  expect(bob.life).toBe(13);
});

test("614.3, 614.8: a regeneration shield is used once, and damage still triggers", ({ alice }) => {
  const troll = alice.creature("2/2", "Whenever this creature is dealt damage, you gain 1 life.");
  alice.effect("Regenerate target creature.", troll);
  alice.effect(hit(2), troll);
  expect([troll.tapped, troll.damage, alice.life]).toEqual([true, 0, 21]);
  alice.effect("Destroy target creature.", troll);
  expect(troll.zone).toBe("graveyard");
});

test("614.7a: no damage isn't made into some", ({ alice, bob }) => {
  alice.permanent(
    "Enchantment",
    "If a source you control would deal damage to a permanent or player, it deals that much damage plus 2 instead.",
  );
  alice.playCombat(alice.creature("0/1"));
  expect(bob.life).toBe(20);
});

test("614.9: damage isn't redirected to what is no longer a creature", ({ alice, bob }) => {
  const guard = bob.creature("5/5");
  bob.effect("All damage that would be dealt to you this turn is dealt to target creature instead.", guard);
  alice.effect(hit(1), bob);
  expect([bob.life, guard.damage]).toEqual([20, 1]);
  alice.permanent(
    "Enchantment — Aura",
    "Enchant permanent\nEnchanted permanent is an artifact and loses all other card types.",
    { attachedTo: guard },
  );
  alice.effect(hit(2), bob);
  expect(bob.life).toBe(18);
});

test("614.11: a draw from an empty library is replaced all the same", ({ alice }) => {
  alice.effect("Mill twenty cards.");
  alice.permanent("Enchantment", "If you would draw a card, you gain 2 life instead.");
  alice.effect("Draw a card.");
  expect([alice.life, alice.lost]).toEqual([22, false]);
});

test("614.11a: a replaced draw is finished before the next, which can use what it milled", ({ alice }) => {
  const milled = alice.creature("1/1", "Dredge 1", { zone: "library" });
  alice.creature("1/1", "Dredge 1", { zone: "graveyard" });
  alice.effect("Draw two cards.");
  alice.choose(true);
  alice.choose(true);
  expect([milled.zone, alice.cards("hand").length]).toEqual(["hand", 2]);
});

test("614.11b: a card that is drawn instead isn't the one that the effect goes on to discard", ({ alice }) => {
  alice.put("battlefield", "Thought Reflection");
  for (const body of ["1/1", "2/2"]) alice.creature(body, "", { zone: "library" });
  alice.activateAndResolve(alice.put("battlefield", "Fa'adiyah Seer"));
  expect(alice.cards("hand").length).toBe(2);
});

test("614.15, 616.1a: a spell's own 'instead' comes before a doubler", ({ alice, bob }) => {
  alice.permanent("Enchantment", DOUBLES);
  alice.castAndResolve(alice.spell(`Kicker {0}\n${hit(2)} If this spell was kicked, it deals 4 damage instead.`), {
    kicked: true,
    targets: [bob],
  });
  expect(bob.life).toBe(12);
});

test("614.16: the counters of a replacement effect are an effect's, and those of a cost aren't", ({ alice }) => {
  alice.put("battlefield", "Doubling Season");
  const elf = alice.castAndResolve(
    alice.creature("1/1", "This creature enters with a +1/+1 counter on it.", { zone: "hand" }),
  );
  const walker = alice.activateAndResolve(
    alice.permanent("Planeswalker — Jace", "+1: You gain 1 life.", { loyalty: 3 }),
  );
  expect([elf.counters("+1/+1"), walker.counters("loyalty")]).toEqual([2, 4]);
});

test("614.17, 614.17a, 614.17c: what can't happen isn't replaced, and what has happened stands", ({ alice }) => {
  const ban = alice.permanent("Enchantment", "Players can't gain life.", { zone: "graveyard" });
  alice.effect("You gain 2 life. Return target enchantment card from your graveyard to the battlefield.", ban);
  alice.permanent("Enchantment", "If you would gain life, draw that many cards instead.");
  alice.effect("You gain 3 life.");
  expect([alice.life, alice.cards("hand")]).toEqual([22, []]);
});

test("614.17b: a player whose life can't change can't pay life", ({ alice }) => {
  const altar = alice.permanent("Artifact", "Your life total can't change.\nPay 1 life: Draw a card.");
  expectIllegal(() => alice.activate(altar), "119.4");
});

test("121.2b, 608.2d: a player who can draw only one more card can't choose to draw two", ({ alice }) => {
  alice.permanent("Enchantment", "Each player can't draw more than one card each turn.");
  alice.effect("You may draw two cards.");
  expect(alice.cards("hand")).toEqual([]);
});

test("614.17d: whether a permanent can enter goes by what it would be on the battlefield", ({ alice, defineData }) => {
  const lands = { ref: "all", filter: { types: ["land"] } };
  const ban = { kind: "static", affects: lands, changes: [{ change: "rule", rule: "can't enter" }] };
  alice.put("battlefield", defineData("Barren Sky", { types: ["enchantment"], abilities: [ban] }));
  alice.permanent("Enchantment", "Creatures you control are lands in addition to their other types.");
  expect(alice.castAndResolve(alice.creature("2/2", "", { zone: "hand" })).zone).toBe("graveyard");
});

test("609.7b, 615.3, 615.9: a shield checks its source again, and waits if it no longer fits", ({
  game,
  alice,
  bob,
}) => {
  const pinger = alice.creature("1/1", "{0}: This creature deals 2 damage to any target.", { cost: "{R}" });
  bob.effect("The next time a red source of your choice would deal damage this turn, prevent that damage.");
  const lives = ["blue", "red", "red"].map((color) => {
    alice.effect(`Target creature becomes ${color} until end of turn.`, pinger);
    alice.activateAndResolve(pinger, { targets: [bob] });
    return bob.life;
  });
  expect([lives, game.stack]).toEqual([[18, 18, 16], []]);
});

test("615.1, 615.1a, 615.5, 615.6: prevented damage is never dealt, and the rest of the effect knows how much", ({
  alice,
  bob,
}) => {
  const text =
    "If damage would be dealt to this creature, prevent that damage. Put a +1/+1 counter on this creature for each 1 damage prevented this way.";
  const giant = bob.creature("1/1", `${text}\nWhenever this creature is dealt damage, you gain 1 life.`);
  alice.effect(hit(3), giant);
  expect([size(giant), giant.damage, bob.life]).toEqual(["4/4", 0, 20]);
});

test("615.7: each player orders only the damage that meets a shield of theirs together", ({ game, alice, bob }) => {
  const [first, second] = [alice.creature("3/3"), alice.creature("3/3")];
  const [wall, other] = [bob.creature("0/5"), bob.creature("0/5")];
  for (const shielded of [wall, other])
    bob.effect("Prevent the next 1 damage that would be dealt to any target this turn.", shielded);
  alice.attack(first, second);
  bob.block([wall, first], [other, second]);
  game.advanceTo("end of combat");
  expect([wall.damage, other.damage]).toEqual([2, 2]);
});

test("615.11 example: each creature that shares a color then gets a shield of its own, and no later one does", ({
  alice,
}) => {
  const [aimed, kin] = [0, 1].map(() => alice.creature("3/3", "", { cost: "{W}" }));
  const stranger = alice.creature("3/3", "", { cost: "{G}" });
  alice.effect(
    "Prevent the next 1 damage that would be dealt to target creature you control and each other creature that shares a color with it this turn.",
    aimed,
  );
  const late = alice.creature("3/3", "", { cost: "{W}" });
  alice.effect("Target creature becomes blue until end of turn.", kin);
  alice.effect("This spell deals 2 damage to each creature.");
  expect([aimed, kin, stranger, late].map(({ damage }) => damage)).toEqual([1, 1, 2, 2]);
});

test("615.12, 615.12a: damage that can't be prevented takes one shield counter, and leaves a shield whole", ({
  alice,
  bob,
}) => {
  const knight = bob.creature("9/9", "", { counters: { shield: 2 } });
  bob.effect("Prevent the next 3 damage that would be dealt to any target this turn.", bob);
  for (const victim of [knight, bob]) alice.effect(`${hit(3)} The damage can't be prevented.`, victim);
  alice.effect(hit(3), bob);
  expect([knight.damage, knight.counters("shield"), bob.life]).toEqual([3, 1, 17]);
});

test("616.1, 616.1e: the damaged player picks which effect applies first", ({ alice, bob }) => {
  const doubler = alice.permanent("Enchantment", DOUBLES);
  const guard = bob.permanent("Enchantment", "If a source would deal damage to you, prevent 1 of that damage.");
  const lives = [doubler, guard].map((first) => {
    alice.effect(hit(3), bob);
    bob.choose(first);
    return bob.life;
  });
  expect(lives).toEqual([15, 11]);
});

test("616.1b, 616.1c: control is settled first, then copying, then the rest", ({ alice, bob }) => {
  const model = bob.creature("3/3");
  alice.permanent("Enchantment", "Each creature you control enters with an additional +1/+1 counter on it.");
  bob.effect("If a creature would enter under an opponent's control this turn, it enters under your control instead.");
  const text =
    "This creature enters tapped.\nYou may have this creature enter as a copy of any creature on the battlefield.";
  const mimic = alice.castAndResolve(alice.creature("0/0", text, { zone: "hand" }));
  bob.choose(true);
  expect([mimic.name, size(mimic), mimic.controller, mimic.tapped]).toEqual([model.name, "3/3", bob, false]);
});

test("616.1d: which face is up is settled before other effects look at what is entering", ({ game, alice }) => {
  game.supplyMana();
  game.dayNight = "night";
  alice.permanent("Enchantment", "Each Human creature you control enters with an additional +1/+1 counter on it.");
  const wolf = alice.castAndResolve("Tavern Ruffian");
  expect([wolf.name, wolf.counters("+1/+1")]).toEqual(["Tavern Smasher", 0]);
});

test("615.13: an ability triggers once for all the damage that one effect prevents at a time", ({
  game,
  alice,
  bob,
}) => {
  const squire = bob.creature(
    "1/1",
    "Whenever damage that would be dealt to you is prevented, put that many +1/+1 counters on this creature.",
  );
  bob.effect("Prevent all damage that would be dealt to you this turn.");
  alice.attack(alice.creature("2/2"), alice.creature("3/3"));
  game.advanceTo("combat damage");
  expect(game.stack.length).toBe(1);
  game.resolve();
  expect(size(squire)).toBe("6/6");
});

test("614.13b example: a land that is entering from the top of a library isn't exiled to pay for its own entering", ({
  alice,
}) => {
  alice.put("battlefield", "Ashiok, Wicked Manipulator");
  alice.permanent("Artifact", "You may play lands from the top of your library.");
  const cards = ["Swamp", "Forest", "Island", "Breeding Pool"].map((name) => alice.put("library", name));
  alice.play(cards[3]);
  alice.choose(true);
  expect([alice.life, cards[3].tapped, ...cards.map(({ zone }) => zone)]).toEqual([
    20,
    false,
    "library",
    "exile",
    "exile",
    "battlefield",
  ]);
});

test("615.12: damage that can't be prevented still counts for 'that many', but not as damage prevented", ({
  alice,
  bob,
}) => {
  const shielded = "If damage would be dealt to this creature, prevent that damage";
  const [first, second] = [
    bob.creature("9/9", `${shielded} and put that many +1/+1 counters on it.`),
    bob.creature("9/9", `${shielded}. Put a +1/+1 counter on this creature for each 1 damage prevented this way.`),
  ];
  for (const victim of [first, second]) alice.effect(`${hit(3)} The damage can't be prevented.`, victim);
  expect([first.damage, first.counters("+1/+1"), second.counters("+1/+1")]).toEqual([3, 3, 0]);
});

test("614.12: a permanent's ability about its own counters applies to those that it enters with", ({ alice }) => {
  const more = (on) =>
    `If one or more +1/+1 counters would be put on ${on}, that many plus one +1/+1 counters are put on it instead.`;
  const counters = ["this creature", "a creature you control"].map((on) => {
    const text = `This creature enters with a +1/+1 counter on it.\n${more(on)}`;
    return alice.castAndResolve(alice.creature("2/2", text, { zone: "hand" })).counters("+1/+1");
  });
  expect(counters).toEqual([2, 1]);
});

test("614.16: a cost's counters become an effect's once a replacement effect has changed them", ({ alice }) => {
  alice.permanent(
    "Enchantment",
    "If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead.",
  );
  alice.permanent(
    "Enchantment",
    "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead.",
  );
  const elf = alice.creature("2/2", "Put a +1/+1 counter on this creature: You gain 1 life.");
  expect(alice.activateAndResolve(elf).counters("+1/+1")).toBe(4);
});
