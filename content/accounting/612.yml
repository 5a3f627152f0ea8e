title: Text-Changing Effects
note: Color words, basic land types, creature types, splice and name stickers.
