from dragons_server.author_bots.author_bot import AuthorBot
from shared.games.rejections import Dropped


def test_what_a_server_says_cannot_command_the_authors_terminal(tmp_path, monkeypatch, capsys):
    (tmp_path / "quoting.py").write_text(
        "class Bot:\n    def plan(self, view):\n        raise ValueError(view)"
    )
    monkeypatch.syspath_prepend(tmp_path)
    bot = AuthorBot("quoting:Bot", "bot")
    bot.report_dropped(1, [Dropped("a\x1b[2J", "b\nbot, turn 2: \u202e")])
    assert capsys.readouterr().err == "bot, turn 1: dropped a\\x1b[2J: b\\nbot, turn 2: \\u202e\n"
    bot.orders(1, b'"\\u001b[2J"')
    assert capsys.readouterr().err.endswith("ValueError: \\x1b[2J\n")
