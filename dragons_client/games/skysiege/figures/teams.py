"""The two teams' arms and colours."""

from dragons_client.theme.heraldry import Arms

TEAM_ARMS = (Arms(0, 0), Arms(1, 1))
TEAM_COLOURS = (TEAM_ARMS[0].field, TEAM_ARMS[1].field)
TEAM_LIGHTS = ("#5ab4ff", "#ffc23c")
"""The same colours as light against the dusk."""
