"""The verdict on one analysis, and the reading that the setter is shown."""
