"""The option ``nation``: a ready-made nation's key, or a design such as ``custom:spy,combat+20``."""

import re
from difflib import get_close_matches

from shared.games.newworld.glory.charter import ABILITIES, ACTIVITIES, Ability, Activity, Charter
from shared.games.newworld.glory.rules import CustomRules, GloryRules
from shared.games.options import Options
from shared.mistake import Mistake
from shared.translatable import QT_TRANSLATE_NOOP

NATION = "nation"
CUSTOM = "custom:"


def allows_gambler(options: Options) -> bool:
    """Flagship can take the winning score away."""
    is_forgone = options.get("flagship") and options.get("flagship_victory") == "only"
    return bool(options["last_turn"] and options["winning_score"] and not is_forgone)


def is_allowed(charter: Charter, options: Options) -> bool:
    return "gambler" not in charter.abilities or allows_gambler(options)


def price_of(charter: Charter, rules: CustomRules) -> int:
    bonuses = sum(charter.bonus(each) // rules.bonus_step * rules.bonus_prices[each] for each in ACTIVITIES)
    return bonuses + sum(rules.ability_prices[each] for each in charter.abilities)


def written(charter: Charter) -> str:
    """As a design."""
    bonuses = [f"{each}+{charter.bonus(each)}" for each in ACTIVITIES if charter.bonus(each)]
    return CUSTOM + ",".join([*charter.abilities, *bonuses])


def chosen_charter(text: str, rules: GloryRules, options: Options) -> Charter | None:
    """None leaves it to the dice. Raises Mistake."""
    if not text:
        return None
    if text.startswith(CUSTOM):
        charter = _designed(text.removeprefix(CUSTOM))
        check_design(charter, rules.custom)
    elif text in rules.nations:
        charter = rules.nations[text]
    else:
        known = ", ".join(rules.nations)
        raise Mistake(f"there is no nation {text!r:.40}; there are {known}, and designs such as custom:spy")
    if not is_allowed(charter, options):
        line = QT_TRANSLATE_NOOP(
            "Refusals", "a nation with the Gambler needs a game with both a last turn and a winning score"
        )
        raise Mistake(line)
    return charter


def check_design(charter: Charter, rules: CustomRules) -> None:
    """Raises Mistake."""
    for activity, bonus in charter.bonuses.items():
        if bonus % rules.bonus_step or bonus > rules.most_bonus:
            raise Mistake(
                f"the bonus for {activity} goes in steps of {rules.bonus_step} up to {rules.most_bonus}, "
                f"and cannot be {bonus}"
            )
    if len(charter.abilities) > rules.most_abilities:
        raise Mistake(f"a nation has at most {rules.most_abilities} abilities, not {len(charter.abilities)}")
    if (price := price_of(charter, rules)) > rules.budget:
        raise Mistake(f"that nation costs {price} points, and there are {rules.budget} to spend")


def _designed(text: str) -> Charter:
    abilities: list[Ability] = []
    bonuses: dict[Activity, int] = {}
    for part in filter(None, (each.strip() for each in text.split(","))):
        word, _, percent = part.partition("+")
        if word in abilities or word in bonuses:
            raise Mistake(f"that nation has {word} twice")
        if part in ABILITIES:
            abilities.append(part)
        elif word in ACTIVITIES and re.fullmatch("[0-9]{1,4}", percent):
            bonuses[word] = int(percent)
        else:
            hint = "".join(f"; did you mean {near}?" for near in get_close_matches(word, ABILITIES, n=1))
            raise Mistake(f"{part!r:.40} is neither an ability nor a bonus such as combat+20{hint}")
    return Charter(bonuses=bonuses, abilities=tuple(abilities))
