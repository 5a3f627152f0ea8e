title: Replacement effects
description: Cards that say "instead", doublers, and who chooses the order when several apply.
order: 100
