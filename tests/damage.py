"""Damage for property tests."""

from hypothesis import strategies as st


@st.composite
def damaged(draw, originals):
    """One of the byte strings, with up to four stretches replaced, added or cut off."""
    data = bytearray(draw(st.sampled_from(originals)))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        insert = draw(
            st.binary(max_size=3) | st.text(',;\t\n "#-.:e019', max_size=4).map(str.encode)
        )
        data[at : at + draw(st.sampled_from([0, 1, 3, 10_000]))] = insert
    return bytes(data)
