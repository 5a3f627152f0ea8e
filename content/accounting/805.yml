title: Shared Team Turns Option
