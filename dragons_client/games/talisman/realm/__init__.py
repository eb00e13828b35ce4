"""The Realm screen: an open book of the realm and its money, beside the Talisman and the rivals."""
