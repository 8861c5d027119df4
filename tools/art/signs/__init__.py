"""Signwriting: the shapes, finishes and alphabets behind the logos, and a module for each logo."""
