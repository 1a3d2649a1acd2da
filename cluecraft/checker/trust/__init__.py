"""The evidence for a cue or an indicator that the tables lack."""
