title: Enchantments
