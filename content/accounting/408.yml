title: Command
