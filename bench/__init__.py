"""What the benchmarks are made of. Each has an executable of its name in this folder."""
