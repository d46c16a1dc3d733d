"""What all pages share: the Page record, the protocol, dispatch, markup and read-outs."""
