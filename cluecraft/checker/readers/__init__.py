"""How the checker reads each device."""
