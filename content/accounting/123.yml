title: Stickers
note: No moving stickers, melding or merging.
