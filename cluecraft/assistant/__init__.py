"""Language models write, and cluecraft proves. Nothing here is imported unless it is asked for."""
