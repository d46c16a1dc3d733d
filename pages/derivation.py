"""From the margin to the dual, one step at a time."""

import streamlit as st

from softsvm.ui import board, data_panel, derivation_panel, parts

data_panel.show()
algebra, picture = st.columns(2, gap="medium")
with algebra, st.container(key="algebra"):
    step = derivation_panel.show_step()
with picture:
    board.show(
        "derivation",
        side=[parts.slot("numbers"), parts.plot("detail", "A picture of this step")],
        tools=parts.class_picker()
        + parts.history_buttons()
        + parts.command("Fit", "fit")
        + parts.share_menu(),
        hint="Drag a point or C: the numbers follow.",
        options={"derivation_step": step},
    )
derivation_panel.show_kkt_table()
