"""The articles on magic. They can tell only of the spells that the server has put in the view."""

from dragons_client.encyclopedia.article import Article, Entry
from dragons_client.games.talisman.encyclopedia import plates
from dragons_client.games.talisman.encyclopedia.topics import Topics
from dragons_client.games.talisman.magic.lore import COLOURS, NUMERALS, glyph
from dragons_client.games.talisman.vocabulary import spell_name, spell_text, word
from dragons_client.theme.wording import number
from shared.games.talisman.rules import SCHOOLS, School, Spell


class MagicTopics(Topics):
    def articles(self) -> list[Article]:
        return [self._magic(), *map(self._school, SCHOOLS)]

    def _magic(self) -> Article:
        magic = self.rules.magic
        text = self.tr(
            "Research turns a monthly budget into energy: 1 for a gold, {energy} for a "
            "mana. It is shared by the chosen spells, and spent even if there are none. A "
            "spell once begun cannot be dropped.\n\nYou recover {recovery} mana a month, and "
            "1 more for every {tech} tech, up to {most}."
        ).format(
            energy=magic.gold_a_mana, recovery=magic.recovery, tech=magic.tech_a_mana, most=magic.most_mana
        )
        entries = [
            Entry(
                "book",
                self.tr("Level {level}").format(level=numeral),
                self.tr("Takes {energy} energy. Opens once {skill} is spent in its school.").format(
                    energy=number(energy), skill=number(skill)
                ),
            )
            for numeral, energy, skill in zip(NUMERALS, magic.energy, magic.skill, strict=True)
        ]
        return Article(
            "magic", "spell", self.tr("Magic"), plates.scene("magic/laboratory.jpg"), text, entries
        )

    def _school(self, school: School) -> Article:
        view = self.view
        told = view.grimoire | view.rules.spells
        levels = [(each.level, self._spell(key, each)) for key, each in told.items() if each.school == school]
        secret = self.tr("Its effect is secret until you have researched it.")
        levels += [
            (study.level, Entry("lock", _ranked(study.name, study.level), secret))
            for study in view.studies
            if study.school == school and study.spell not in told
        ]
        shown, sealed = {level for level, _ in levels}, self.tr("Sealed until your skill is {skill}.")
        levels += [
            (level, Entry("lock", NUMERALS[level - 1], sealed.format(skill=number(needed))))
            for level, needed in enumerate(self.rules.magic.skill, 1)
            if level not in shown and needed > view.skill.get(school, 0)
        ]
        text = self.tr(
            "Your skill in this school is {skill}. Research its spells to raise it, and "
            "higher ones are revealed."
        ).format(skill=number(view.skill.get(school, 0)))
        title = self.tr("Spells: {school}").format(school=word(school))
        picture = plates.scene("magic/casting-room.jpg", [school], COLOURS[school])
        entries = [entry for _, entry in sorted(levels, key=lambda pair: pair[0])]
        return Article(school, school, title, picture, text, entries)

    def _spell(self, key: str, spell: Spell) -> Entry:
        figures = self.tr("{mana} mana · range {range}") if spell.range else self.tr("{mana} mana")
        figures = figures.format(mana=spell.mana, range=spell.range)
        return Entry(glyph(key, spell.school), _ranked(spell.name, spell.level), spell_text(spell), figures)


def _ranked(name: str, level: int) -> str:
    return f"{NUMERALS[level - 1]} · {spell_name(name)}"
