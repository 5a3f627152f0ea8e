title: Attacking and blocking
description: Summoning sickness, who can attack or block, combat tricks, and how combat damage is dealt.
order: 5
