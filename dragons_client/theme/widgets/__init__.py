"""The themed widgets. Each shows its text as plain text, never as markup."""

from dragons_client.theme.widgets.banner import Banner
from dragons_client.theme.widgets.bar import Bar
from dragons_client.theme.widgets.button import Button, IconButton
from dragons_client.theme.widgets.dialog import Dialog
from dragons_client.theme.widgets.figure import Figure
from dragons_client.theme.widgets.icon import Icon
from dragons_client.theme.widgets.label import ElidingLabel, Label, Role
from dragons_client.theme.widgets.panel import Panel, paint_panel
from dragons_client.theme.widgets.parchment import Parchment
from dragons_client.theme.widgets.picture_border import PictureBorder
from dragons_client.theme.widgets.rule import Rule
from dragons_client.theme.widgets.shield import Shield
from dragons_client.theme.widgets.slider import HeatSlider, Slider
from dragons_client.theme.widgets.tab_button import TabButton
from dragons_client.theme.widgets.tabletop import Tabletop

__all__ = [
    "Banner",
    "Bar",
    "Button",
    "Dialog",
    "ElidingLabel",
    "Figure",
    "HeatSlider",
    "Icon",
    "IconButton",
    "Label",
    "Panel",
    "Parchment",
    "PictureBorder",
    "Role",
    "Rule",
    "Shield",
    "Slider",
    "TabButton",
    "Tabletop",
    "paint_panel",
]
