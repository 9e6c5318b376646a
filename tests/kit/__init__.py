"""Real parts, and ways to set them up, that the tests and benchmarks share."""
