"""Uploading, browsing, editing and comparing packs."""
