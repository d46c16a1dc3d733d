"""What makes the solver fast, and exact in double precision."""
