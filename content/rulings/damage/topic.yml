title: Damage and poison
description: What damage does once it is dealt, from deathtouch and trample to infect and toxic.
order: 55
