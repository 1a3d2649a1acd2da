from corpus_fixtures import _toy_home, command, home, indexed, toy  # noqa: F401
