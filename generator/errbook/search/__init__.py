"""Analyse, index, rank, export. analyse, query, match and rank each have a JavaScript twin."""
