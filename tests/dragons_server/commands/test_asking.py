from dragons_server.commands.asking import say


def test_a_name_can_neither_steer_the_terminal_nor_forge_a_line(capsys):
    say("[b]龍\x1b[2J\x9b\u202e\nSeat 0")
    assert capsys.readouterr().out == "[b]龍\\x1b[2J\\x9b\\u202e\\nSeat 0\n"
