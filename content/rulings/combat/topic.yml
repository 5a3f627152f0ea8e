title: Combat
description: Attacking and blocking, Vehicles and Mounts, and the abilities that change who must or may fight.
order: 50
