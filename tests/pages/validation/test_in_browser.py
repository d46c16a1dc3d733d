def test_a_drag_on_the_map_moves_the_board_to_a_cell_as_one_step(new_hand, server):
    hand = new_hand().open(f"{server.url}/validation").choose("Map")
    before = hand.shown("C"), hand.shown("gamma")
    hand.hold((2.1, 1.1), (0.4, -0.9), "grid").let_go()
    assert (hand.shown("C"), hand.shown("gamma")) == ([3.16], [0.1])
    assert hand.root.get_attribute("data-job") == "done"
    hand.press("Undo")
    assert (hand.shown("C"), hand.shown("gamma")) == before
