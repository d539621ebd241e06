"""Scored word lists, and the ways to look words up in them."""
