"""Routes, sockets, timers and limits: all that stands between the tables and the network."""
