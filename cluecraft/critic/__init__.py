"""The models that read a finished clue as an editor would."""
