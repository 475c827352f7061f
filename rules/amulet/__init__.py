"""Amulet: monsters are fought by fitting weapon shapes onto their cards."""
