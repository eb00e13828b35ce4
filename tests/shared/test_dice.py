from collections import Counter

import msgspec

from shared.dice import Dice


def rolls(dice, count=20):
    return [dice.below(1000) for _ in range(count)]


def test_a_label_gives_another_stream():
    assert rolls(Dice.seeded(1, "map")) == rolls(Dice.seeded(1, "map")) != rolls(Dice.seeded(1, "bots"))


def test_stored_dice_go_on_where_they_stopped():
    dice = Dice.seeded(7)
    rolls(dice)
    assert rolls(msgspec.json.decode(msgspec.json.encode(dice), type=Dice)) == rolls(dice)


def test_a_shuffle_favours_no_order():
    dice = Dice.seeded(3)
    orders = Counter(tuple(dice.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())


def test_skipped_rolls_leave_the_dice_as_made_ones_would():
    rolled, skipped = Dice.seeded(1), Dice.seeded(1)
    rolled.shuffled(range(5))
    skipped.skip(4)
    assert skipped.below(10**9) == rolled.below(10**9)


def test_a_foregone_roll_is_counted_like_any_other():
    foregone, rolled = Dice.seeded(1), Dice.seeded(1)
    assert [foregone.chance(percent) for percent in (-5, 0, 100, 120)] == [False, False, True, True]
    assert foregone.pick("a") == "a"
    rolls(rolled, 5)
    assert rolls(foregone) == rolls(rolled)
