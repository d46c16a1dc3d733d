"""The formats that need more than a browser has. Each is imported only when its file comes."""
