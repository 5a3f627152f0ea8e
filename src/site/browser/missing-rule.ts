import { ruleOfAnchor } from "./pasted-anchor.ts";

/** When the address names a rule that this section's page lacks, says so at the nearest rule before it. */
export function explainMissingRule(): void {
  document.querySelector(".missing-rule")?.remove();
  const { rule } = ruleOfAnchor(location.hash) ?? {};
  if (!rule || document.getElementById(location.hash.slice(1))) return;
  if (document.getElementById(rule)) {
    // It was only spelled another way, as Yawgatog's anchors are.
    location.replace(`#${rule}`);
    return;
  }
  const entries = [...document.querySelectorAll(".rule-text > .entry")];
  const before = entries.filter(({ id }: Element): boolean => id.localeCompare(rule, "en", { numeric: true }) < 0);
  const nearest = before.at(-1) ?? entries[0];
  const note = Object.assign(document.createElement("p"), { className: "missing-rule", role: "status" });
  note.textContent = `There is no rule ${rule} here. It may have been renumbered or removed. The nearest is ${nearest?.id}.`;
  nearest?.before(note);
  note.scrollIntoView();
}
