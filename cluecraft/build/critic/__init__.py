"""Trains the critic, and fits the proposer to it."""
