title: Commander
description: The command zone, the tax, commander damage and partners.
order: 150
