"""Words, their forms and their roots."""
