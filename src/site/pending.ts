export const RULE_SUPPORT: readonly {
  section: string;
  title: string;
  support: "full" | "partial" | "none";
  note: string;
}[] = [];
