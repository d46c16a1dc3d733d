"""The mathematics: kernels, SMO, and the solution with its certificate. NumPy only."""
