"""Predict, try, and see."""

from softsvm.ui import lesson_board

lesson_board.show()
