"""Settings files, house styles, and the files that they name."""
