title: Spells as they resolve
description: What becomes of a spell or an ability whose target or source is gone.
order: 10
