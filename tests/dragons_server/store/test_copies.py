from dragons_server.store.copies import GameCopy, add_copy, copy_of


def test_a_copy_covers_every_table_that_belongs_to_a_game(rig):
    with rig.database.transaction() as sql:
        tables = sql.execute(
            "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c "
            "WHERE t.type = 'table' AND c.name = 'game_id'"
        ).fetchall()
    assert {name for (name,) in tables} == set(GameCopy.__struct_fields__) - {"record"}


def test_a_copy_of_a_copy_is_the_same(rig):
    (ann,) = rig.game("Ann")
    ann.plan({"step": 1}, ready=True)
    ann.ok("say", game_id=ann.game_id, text="hello")
    copy = copy_of(rig.database, ann.game_id)
    assert (len(copy.turns), len(copy.chat_lines)) == (2, 1)
    assert copy_of(rig.database, add_copy(rig.database, copy)) == copy
