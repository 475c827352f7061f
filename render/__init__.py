"""Pictures: a view in, an image out. Nothing here knows Discord or storage."""
