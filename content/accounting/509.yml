title: Declare Blockers Step
note: No costs to block. Requirements are checked up to a limit.
