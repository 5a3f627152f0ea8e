title: Triggered abilities
description: What sets off a trigger, what doesn't, and what it checks when it resolves.
order: 60
