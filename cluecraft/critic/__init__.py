"""The model that marks a finished clue as an editor would."""
