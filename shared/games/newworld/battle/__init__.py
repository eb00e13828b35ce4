"""The battle board: its rules, a battle as a state with legal actions, and the record of one."""
