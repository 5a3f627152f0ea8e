title: Commander
description: Building a deck, color identity, the command zone, the tax, commander damage and partners.
order: 150
