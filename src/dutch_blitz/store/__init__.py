"""Where tables' journals are kept: pages of bytes, appended and read back in order."""
