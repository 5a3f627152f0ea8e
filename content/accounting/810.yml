title: Two-Headed Giant Variant
