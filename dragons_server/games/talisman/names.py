"""Names for dragons and cities, put together from syllables."""

from collections.abc import Collection, Sequence

from shared.dice import Dice

_DRAGON = (
    "Aur Bel Bryn Cal Cyr Dra Ebr Fyr Gal Hesk Ign Isk Jor Kael Lyr Mor Nyr Orm Pyr Quel Rhaz Sar Thal "
    "Ulv Vor Wyr Xan Ysm Zar",
    "a e i o y an er il",
    "dor gast khan lith mar nax ra reth ris sha thys vane x th ndra",
)
_CITY = (
    "Alder Amber Ash Barrow Birch Bram Cinder Cold Crow Dun Elder Ember Fen Frost Glim Grey Hart Heron "
    "Holly Iron Kestrel Lark Marl Mist Nettle Oak Otter Quill Raven Rowan Rush Salt Sedge Slate Stag "
    "Thorn Umber Wick Willow Wren Yarrow",
    "bourne bridge by cote dale fell ford garth gate haven hold holm keep march mere mouth stead stow ton "
    "wall watch well worth",
)
_TRIES = 20


def dragon_name(dice: Dice, taken: Collection[str]) -> str:
    return _fresh(dice, _DRAGON, taken)


def city_name(dice: Dice, taken: Collection[str]) -> str:
    return _fresh(dice, _CITY, taken)


def _fresh(dice: Dice, syllables: Sequence[str], taken: Collection[str]) -> str:
    """A name may repeat once the world is so full that new ones are hard to find."""
    for _ in range(_TRIES):
        if (name := "".join(dice.pick(choices.split()) for choices in syllables)) not in taken:
            break
    return name
