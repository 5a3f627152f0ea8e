import { expect, test } from "vitest";
import { ask, card, told } from "../testing/ask.ts";

test("convoke pays toward an increased cost", () => {
  const floor = card("Toll Gate", "{2}", "Artifact", "Spells cost {1} more to cast.");
  const choir = card("Field Choir", "{3}{W}", "Sorcery", "Convoke\nYou gain 4 life.");
  expect(told(floor, choir)).toMatch(/with convoke \(tapping .*pays 3 mana.*counts toward Toll Gate's increase/);
});

test("a maximum hand size is tried with a full hand", () => {
  const shelf = card("Long Shelf", "{2}", "Artifact", "You have no maximum hand size.");
  const vise = card("Mind Vise", "{2}", "Artifact", "Each opponent's maximum hand size is reduced by four.");
  expect(told(shelf, vise)).toMatch(/turn ends.*9 cards in hand.*Without Long Shelf, \w+ would discard 6 cards/);
});

test("a spell that must target something of a player's is given that target", () => {
  const parry = card("Parry", "{W}", "Instant", "Counter target spell that targets a permanent you control.");
  const ox = card("Plain Ox", "{2}", "Creature — Ox", "", "2/2");
  expect(ask(parry, ox).tried.join("\n")).toMatch(/targeting Alice's Plain Ox, and in response Alice casts Parry/);
});

test("a permanent that has just left has no part in the rest of the effect", () => {
  const split = card(
    "Cleave Apart",
    "{B}",
    "Instant",
    "Destroy target creature. Its controller creates two 1/1 white Spirit creature tokens.",
  );
  const twin = card(
    "Twin Keeper",
    "{G}",
    "Creature — Elf",
    "If an effect would create one or more tokens under your control, it creates three times that many of those tokens instead.",
    "2/2",
  );
  expect(told(split, twin)).toContain("Twin Keeper has already left the battlefield when the tokens are created");
});

test("a lock that holds in one player's turn is tried in that turn", () => {
  const warden = card(
    "Day Warden",
    "{W}",
    "Creature — Human",
    "During your turn, your opponents can't cast spells or activate abilities of artifacts, creatures, or enchantments.",
    "1/1",
  );
  const cup = card("Tin Cup", "{1}", "Artifact", "{1}: You gain 1 life.");
  expect(told(warden, cup)).toMatch(/tries to activate Tin Cup in Bob's turn.*because of Day Warden/);
});

test("an ability that is activated from the hand is no spell to counter", () => {
  const deny = card("Flat No", "{U}", "Instant", "Counter target spell.");
  const moor = card("Quiet Moor", "", "Land", "Cycling {2}");
  expect(told(deny, moor)).toContain("Activating Quiet Moor's ability isn't casting a spell");
});

test("a creature that has come back with a counter is given the opposite one", () => {
  const pup = card("Grave Pup", "{G}", "Creature — Wolf", "Undying", "2/2");
  const nick = card("Small Nick", "{B}", "Instant", "Put a -1/-1 counter on target creature.");
  expect(told(pup, nick)).toContain("cancel out, so no counter is left to stop its undying");
});

test("a lord is tried on what another card makes of its type", () => {
  const lord = card("Elf Chief", "{G}", "Creature — Elf", "Other Elf creatures you control get +1/+1.", "1/1");
  const mask = card(
    "Leaf Mask",
    "{2}",
    "Artifact",
    "Creatures you control are Elves in addition to their other types.",
  );
  expect(told(lord, mask)).toMatch(/Grizzly Bears is 3\/3\. Without Leaf Mask/);
});

test("the same card twice is counted as copies", () => {
  const hum = card("Low Hum", "{2}", "Enchantment", "Creatures get -1/-0.");
  expect(ask(hum, hum).tried.join("\n")).toContain("two copies of Low Hum");
});

test("a creature that reads a life total is seen to change with it", () => {
  const shade = card("Pale Shade", "{B}", "Creature — Avatar", "~ gets -X/-X, where X is your life total.", "12/12");
  const jab = card("Cold Jab", "{B}", "Sorcery", "Target player loses 2 life.");
  expect(told(shade, jab)).toContain("Pale Shade is 6/6. Pale Shade was 4/4 before");
});

test("a card type that one card adds is tried on a land", () => {
  const gild = card("Gilding", "{6}", "Artifact", "All permanents are artifacts in addition to their other types.");
  const smash = card("Small Smash", "{R}", "Sorcery", "Destroy target artifact.");
  expect(told(gild, smash)).toMatch(/Thanks to Gilding, Alice can cast Small Smash targeting Bob's Island/);
});

test("an Aura comes off what gains protection from it, and the order of abilities is no difference", () => {
  const ward = card("Quick Ward", "{W}", "Instant", "Target creature gains protection from green until end of turn.");
  const moss = card("Moss Coat", "{G}", "Enchantment — Aura", "Enchant creature\nEnchanted creature has trample.");
  expect(told(ward, moss)).toContain("it can't enchant");
  const wings = card("Tin Wings", "{1}", "Artifact — Equipment", "Equipped creature has flying.\nEquip {1}");
  expect(told(wings, moss)).not.toContain("The order matters");
});

test("a spell that is cast with flashback is exiled by what would return it", () => {
  const echo = card("Faint Echo", "{W}", "Sorcery", "You gain 2 life.\nFlashback {W}");
  const undo = card("Send Back", "{U}", "Instant", "Return target spell to its owner's hand.");
  expect(told(echo, undo)).toContain("cast with flashback is exiled whenever it leaves the stack");
});

test("a limit on draws is said not to stop a card's being put into a hand", () => {
  const limit = card("Dry Ink", "{2}", "Enchantment", "Each opponent can't draw more than one card each turn.");
  const seek = card(
    "Seek Out",
    "{B}",
    "Sorcery",
    "Search your library for a card, put that card into your hand, then shuffle.",
  );
  expect(told(limit, seek)).toContain("Dry Ink doesn't stop this: putting a card into a hand isn't drawing it.");
});

test("a permanent is given the counters that its trigger waits for", () => {
  const quest = card(
    "Long Quest",
    "{B}",
    "Enchantment",
    "Whenever you gain life, if ~ has three or more quest counters on it, draw a card.",
  );
  const balm = card("Balm", "{W}", "Instant", "You gain 2 life.");
  expect(told(quest, balm)).toMatch(/with 3 quest counters.*Long Quest triggers/);
});

test("a regeneration shield from another card is seen to fail", () => {
  const salve = card("Bark Salve", "{G}", "Instant", "Regenerate target creature.");
  const doom = card("Final Doom", "{B}", "Sorcery", "Destroy target creature. It can't be regenerated.");
  expect(told(salve, doom)).toContain("because Final Doom doesn't allow regeneration");
});

test("a delayed ability is told apart from the trigger that made it", () => {
  const wisp = card(
    "Door Wisp",
    "{W}",
    "Creature — Spirit",
    "When ~ enters, exile another target creature. Return that card to the battlefield tapped under your control at the beginning of the next end step.",
    "1/1",
  );
  const ox = card("Plain Ox", "{2}", "Creature — Ox", "", "2/2");
  expect(told(wisp, ox)).not.toContain("triggers twice");
  expect(told(wisp, ox)).toContain("Plain Ox is exiled");
});
