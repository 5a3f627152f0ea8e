title: Command
note: Commanders and emblems only.
