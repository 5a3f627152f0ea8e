title: Deploy Creatures Option
outside: Commander and Two-Headed Giant don’t use this option, and the engine doesn’t play it.
