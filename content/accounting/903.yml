title: Commander
note: The command zone, the tax, commander damage and color identity for mana. No deck rules; set life yourself.
