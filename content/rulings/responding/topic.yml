title: Priority and responding
description: Who may act when, how the stack resolves, and what counterspells can and can't stop.
order: 4
