"""The mathematics, in NumPy only. Read `problem`, `smo`, `certificate`, `solution`, then `solver`.

What only makes it fast, and exact in double precision, is in `numerics`.
"""
