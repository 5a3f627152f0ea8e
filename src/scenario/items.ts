import type { Item } from "./api.ts";

const coin = (name: string, diameter: number, color: string): Item => ({
  name,
  shape: "disc",
  size: [diameter, diameter],
  colors: [color],
});
const die = (name: string, shape: string, size: number, color: string): Item => ({
  name,
  shape,
  size: [size, size],
  colors: [color],
});

/** What lies on the table at the start, for counters that must be unique items. Coins are colored by their alloys. */
export const ITEMS_AT_HAND: readonly Item[] = [
  coin("US quarter", 24.26, "cupronickel grey"),
  coin("2021 US quarter", 24.26, "cupronickel grey"),
  coin("Canadian quarter", 23.88, "bright nickel"),
  coin("US nickel", 21.21, "cupronickel grey"),
  coin("US dime", 17.91, "cupronickel grey"),
  coin("US penny", 19.05, "copper"),
  die("d6", "cube", 16, "white"),
  die("slightly larger d6", "cube", 17, "white"),
  die("d20", "icosahedron", 20, "white"),
  die("d4", "tetrahedron", 18, "red"),
  { name: "paper clip", shape: "wire loop", size: [8, 33], colors: ["steel"] },
  { name: "glass bead", shape: "dome", size: [18, 18], colors: ["blue"] },
  { name: "button", shape: "disc", size: [12, 12], colors: ["black"] },
  { name: "house key", shape: "key", size: [23, 55], colors: ["brass"] },
  { name: "dinner plate", shape: "disc", size: [260, 260], colors: ["white"] },
];
