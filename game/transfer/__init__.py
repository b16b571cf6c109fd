"""A player's data as files. docs/data.md describes the formats."""

FORMAT = "wordguess-export"
VERSION = 1
