"""A table: seats, phases, races and stalls. It is told the time, and touches nothing outside."""
