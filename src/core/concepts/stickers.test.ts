import { expect, expectIllegal, size, test } from "../testing/kit.ts";

const SHEET = "Urza's Dark Cannonball";
const PUT = "Put a sticker on target creature.";

test("123.3a, 123.9: art stickers are distinct, and change nothing", ({ alice }) => {
  alice.useStickers(SHEET);
  const elf = alice.creature();
  for (let art = 0; art < 2; art++) alice.effect("Put an art sticker on target creature.", elf);
  expect([elf.stickers, size(elf)]).toEqual([["art", "art"], "2/2"]);
});

test("123.3b: nobody can put a sticker on what they don't own", ({ alice, bob }) => {
  alice.useStickers(SHEET);
  const elf = bob.creature("2/2", "", { controller: alice });
  alice.effect(PUT, elf);
  expect(elf.stickers).toEqual([]);
});

test("107.17, 107.17a, 123.3c, 123.8, 123.8a: tickets pay for a sticker that sets power and toughness, and the later one wins", ({
  defineData,
  alice,
}) => {
  alice.useStickers("Eldrazi Guacamole Tightrope");
  const elf = alice.creature("2/2", "", { counters: { "+1/+1": 1 } });
  const text = "Put a power and toughness sticker on target creature.";
  alice.effect("You get {TK}{TK}.");
  alice.effect(text, elf);
  expect([size(elf), alice.counters("ticket")]).toEqual(["2/5", 0]);
  alice.addCounters("ticket", 3);
  alice.effect(text, elf);
  expect(size(elf)).toBe("6/4");
  const amount = { amount: "stickers", read: "power", on: { ref: "all", filter: {} } };
  alice.castAndResolve(
    defineData("Tally", { types: ["instant"], abilities: [{ kind: "spell", effects: [{ do: "gain life", amount }] }] }),
  );
  expect(alice.life).toBe(26);
});

test("123.4, 123.5, 123.7: an ability sticker stays through public zones, and comes off in a hidden one", ({
  alice,
}) => {
  alice.useStickers("Eldrazi Guacamole Tightrope");
  alice.addCounters("ticket", 2);
  alice.permanent("Enchantment", "Stickered creatures you control get +1/+1.");
  const elf = alice.creature();
  alice.effect("Put an ability sticker on target creature.", elf);
  alice.effect("Destroy target creature.", elf);
  expect(elf.has("haste")).toBe(true);
  alice.effect("Return target creature card from your graveyard to the battlefield.", elf);
  expect(size(elf)).toBe("3/3");
  alice.effect("Return target creature to its owner's hand.", elf);
  expect([size(alice.castAndResolve(elf)), elf.has("haste")]).toEqual(["2/2", false]);
});

test("123.6a: a hyphenated word is one word, and a blank line is none", ({ alice }) => {
  alice.useStickers(SHEET);
  const elf = alice.creature("2/2", "", { name: "Half-Elf in _____ Boots" });
  alice.effect("Put a name sticker on target creature.", elf);
  alice.choose("Dark");
  expectIllegal(() => alice.choose(4));
  alice.choose(3);
  expect(elf.name.endsWith("Boots Dark")).toBe(true);
});

test("123.6c example 1: a name sticker keeps its place while its card is cast as an Adventure", ({
  game,
  alice,
  defineFaces,
}) => {
  alice.useStickers(SHEET);
  const front = { name: "Sprite of Hopes", manaCost: "{0}", typeLine: "Creature — Faerie", power: "1", toughness: "1" };
  const back = { name: "Given", manaCost: "{0}", typeLine: "Sorcery — Adventure", text: "You gain 1 life." };
  const card = alice.put("battlefield", defineFaces("adventure", front, back));
  alice.effect("Put a name sticker on target creature.", card);
  alice.choose("Dark");
  alice.choose(2);
  alice.effect("Exile target creature. You may play that card this turn.", card);
  alice.cast(card, { face: "Given" });
  expect(card.name).toBe("Given Dark");
  game.resolve();
  expect([card.zone, card.name]).toEqual(["exile", "Sprite of Dark Hopes"]);
});

test("123.1, 123.2c, 123.3, 123.6: a sticker from the player's own sheets is used once at a time, and isn't copied", ({
  alice,
}) => {
  alice.useStickers(SHEET);
  const [elf, other] = [alice.creature("2/2", "", { name: "Pup" }), alice.creature()];
  alice.effect(PUT, elf);
  expectIllegal(() => alice.choose("Happy"));
  alice.choose("Dark");
  alice.choose(0);
  alice.effect(PUT, other);
  expectIllegal(() => alice.choose("Dark"));
  alice.choose("art");
  alice.effect("Create a token that's a copy of target creature.", elf);
  expect([elf.name, alice.cards("battlefield").at(-1)]).toEqual(["Dark Pup", "Pup"]);
});

test("123.6e: a name sticker's vowels count once each, whatever their case", ({ alice, defineData }) => {
  alice.useStickers(SHEET);
  const abilities = [
    {
      kind: "activated",
      cost: {},
      effects: [{ do: "gain life", amount: { amount: "stickers", read: "vowels", on: "self" } }],
    },
  ];
  const elf = alice.put(
    "battlefield",
    defineData("Speller", { types: ["creature"], power: 1, toughness: 1, abilities }),
  );
  for (const word of ["Cannonball", "Urza's"]) {
    alice.effect("Put a name sticker on target creature.", elf);
    alice.choose(word);
    alice.choose(0);
  }
  alice.activateAndResolve(elf);
  expect(alice.life).toBe(24);
});

test("123.6d: a letter on a name sticker counts in either case", ({ alice }) => {
  alice.useStickers(SHEET);
  const elf = alice.creature(
    "2/2",
    "{0}: You gain X life, where X is the number of u's in name stickers on this creature.",
  );
  alice.effect("Put a name sticker on target creature.", elf);
  alice.choose("Urza's");
  alice.choose(0);
  alice.activateAndResolve(elf);
  expect(alice.life).toBe(21);
});
