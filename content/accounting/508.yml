title: Declare Attackers Step
note: No banding. Requirements are checked up to a limit.
