"""Pasted text → the errors in it, and whether one fits a signature. Each module has a JavaScript twin."""
