"""The formats that a library reads for us, one module each."""
