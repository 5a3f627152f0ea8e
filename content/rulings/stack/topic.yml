title: The stack and targets
description: Responding, countering, and what becomes of a spell whose target is gone.
order: 10
