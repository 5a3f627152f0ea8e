import type { CardType, Color } from "./terms.ts";

/** The kinds of subtype. Instants and sorceries share one, and so do creatures and kindreds (205.3). */
export type SubtypeFamily = "artifact" | "battle" | "creature" | "enchantment" | "land" | "planeswalker" | "spell";

/** Every subtype, shortest first. A test compares these with the synced rules. */
const NAMES: Readonly<Record<SubtypeFamily, string>> = {
  artifact: `Map, Book, Clue, Food, Gold, Junk, Blood, Stone, Lander, Mutagen, Vehicle, Infinity, Treasure,
    Equipment, Incubator, Vibranium, Attraction, Bobblehead, Powerstone, Spacecraft, Contraption,
    Fortification`,
  battle: `Siege`,
  creature: `Ox, Qu, Ape, Bat, Cat, Dog, Egg, Elf, Elk, Eye, Fox, God, Hag, Imp, Kor, Myr, Orb, Orc, Rat, Spy,
    Toy, Ally, Army, Atog, Azra, Bard, Bear, Bird, Boar, Crab, Drix, Fish, Frog, Germ, Gith, Goat, Hero,
    Kavu, Kree, Mite, Mole, Monk, Ogre, Ooze, Orgg, Pest, Sand, Seal, Serf, Slug, Wall, Wolf, Worm,
    Wurm, Yeti, Alien, Angel, Beast, Bison, C'tan, Camel, Child, Clown, Dalek, Demon, Devil, Djinn,
    Drake, Drone, Druid, Dryad, Dwarf, Elder, Gamer, Gamma, Giant, Gnoll, Gnome, Golem, Guest, Harpy,
    Hippo, Horse, Human, Hydra, Hyena, Kirin, Lamia, Leech, Lemur, Licid, Llama, Mount, Mouse, Ninja,
    Noble, Nomad, Nymph, Otter, Ouphe, Pilot, Plant, Prism, Rebel, Rhino, Robot, Rogue, Sable, Satyr,
    Scion, Scout, Servo, Shade, Shark, Sheep, Siren, Skunk, Slith, Sloth, Snail, Snake, Spawn, Spike,
    Squid, Synth, Troll, Utrom, Weird, Whale, Archer, Archon, Avatar, Badger, Beaver, Beeble, Cleric,
    Coward, Coyote, Dauthi, Doctor, Dragon, Efreet, Faerie, Ferret, Fungus, Goblin, Gorgon, Horror,
    Insect, Jackal, Knight, Kobold, Kraken, Lizard, Minion, Monger, Monkey, Moogle, Mutant, Mystic,
    Necron, Noggle, Oyster, Pirate, Possum, Rabbit, Ranger, Rigger, Shaman, Shi'ar, Skrull, Sliver,
    Sphinx, Spider, Spirit, Sponge, Thrull, Turtle, Volver, Walrus, Weasel, Wizard, Wombat, Wraith,
    Zombie, Zubera, Advisor, Aurochs, Balloon, Bringer, Camarid, Caribou, Carrier, Centaur, Chimera,
    Citizen, Cyclops, Demigod, Echidna, Eldrazi, Eternal, Fractal, Giraffe, Glimmer, Gremlin, Griffin,
    Hamster, Hellion, Homarid, Inhuman, Inkling, Kithkin, Lammasu, Lobster, Merfolk, Octopus, Peasant,
    Pegasus, Phoenix, Pincher, Praetor, Raccoon, Samurai, Serpent, Soldier, Soltari, Specter, Thopter,
    Tyranid, Unicorn, Vampire, Varmint, Villain, Warlock, Warrior, Antelope, Assassin, Astartes,
    Basilisk, Beholder, Capybara, Custodes, Cyberman, Deserter, Dinosaur, Elephant, Employee, Gargoyle,
    Halfling, Hedgehog, Illusion, Kangaroo, Lhurgoyf, Minotaur, Mongoose, Moonfolk, Nautilus, Nephilim,
    Pangolin, Platypus, Primarch, Scorpion, Skeleton, Sorcerer, Splinter, Squirrel, Starfish, Surrakar,
    Survivor, Symbiote, Tentacle, Thalakos, Tiefling, Treefolk, Vedalken, Werewolf, Armadillo,
    Artificer, Barbarian, Berserker, Blinkmoth, Brushwagg, Construct, Crocodile, Detective, Elemental,
    Graveborn, Jellyfish, Leviathan, Manticore, Masticore, Mercenary, Metathran, Nightmare, Pentavite,
    Performer, Phyrexian, Porcupine, Processor, Saproling, Scarecrow, Scientist, Sculpture, Tetravite,
    Time Lord, Trilobite, Wolverine, Aetherborn, Cockatrice, Flagbearer, Hippogriff, Homunculus,
    Inquisitor, Juggernaut, Reflection, Salamander, Dreadnought, Incarnation, Phelddagrif, Spellshaper,
    Nightstalker, Shapeshifter, Triskelavite, Assembly-Worker`,
  enchantment: `Aura, Case, Plan, Role, Room, Rune, Saga, Class, Curse, Shard, Shrine, Cartouche, Background`,
  land: `Cave, Gate, Lair, Mine, Town, Locus, Swamp, Tower, Desert, Forest, Island, Plains, Planet, Sphere,
    Urza's, Mountain, Power-Plant`,
  planeswalker: `Oko, Ral, Dack, Guff, Jace, Jaya, Karn, Kaya, Koth, Niko, Szat, Teyo, Ugin, Urza, Will, Ajani,
    Basri, Bolas, Calix, Comet, Domri, Dovin, Grist, Jared, Jeska, Kaito, Kiora, Lolth, Lukka, Minsc,
    Nissa, Rowan, Samut, Serra, Sorin, Tasha, Tyvar, Wrenn, Arlinn, Ashiok, Dakkon, Dihada, Estrid,
    Garruk, Gideon, Huatli, Nahiri, Narset, Tamiyo, Teferi, Tibalt, Venser, Vivien, Vraska, Vronos,
    Yanggu, Zariel, Angrath, Bahamut, Chandra, Daretti, Davriel, Dellian, Elspeth, Kasmina, Liliana,
    Nixilis, Saheeli, Sarkhan, Sivitri, Xenagos, Yanling, Aminatou, Ellywick, Tezzeret, Elminster,
    Freyalise, Windgrace, Quintorius, Mordenkainen`,
  spell: `Omen, Trap, Arcane, Lesson, Adventure`,
};

const FAMILIES = new Map<string, SubtypeFamily>(
  (Object.keys(NAMES) as SubtypeFamily[]).flatMap((family) =>
    NAMES[family].split(/,\s+/).map((name): [string, SubtypeFamily] => [name, family]),
  ),
);

/** Undefined for a word that is no subtype. Letter case matters, and apostrophes are straight. */
export function familyOf(subtype: string): SubtypeFamily | undefined {
  return FAMILIES.get(subtype);
}

/** In alphabetical order. */
export function subtypesOf(family: SubtypeFamily): readonly string[] {
  return [...FAMILIES.keys()].filter((name) => FAMILIES.get(name) === family).sort();
}

export function familyOfType(type: CardType): SubtypeFamily {
  if (type === "instant" || type === "sorcery") return "spell";
  return type === "kindred" ? "creature" : type;
}

/** The basic land types, with the mana that each lets a land tap for (305.6). */
export const BASIC_LAND_TYPES: ReadonlyMap<string, Color> = new Map([
  ["Plains", "W"],
  ["Island", "U"],
  ["Swamp", "B"],
  ["Mountain", "R"],
  ["Forest", "G"],
]);
