title: Dungeons
note: Venturing and completing, but not Undercity.
