title: Casting and costs
description: What a spell costs, and the many ways to cast one, from kicker and flashback to suspend and cascade.
order: 20
