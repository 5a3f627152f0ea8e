title: Merging with Permanents
note: The engine plays none of this section.
