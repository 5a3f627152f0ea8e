/** What cites a rule. */
export interface Cited {
  /** Its number in the synced edition. Absent if that edition lacks the rule. */
  readonly rule?: string;
  /** Set when the synced edition words the rule differently from the one that the engine follows. */
  readonly reworded?: boolean;
}
