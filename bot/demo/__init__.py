"""The real bot and storage on SimCord's loopback page, for one person in a browser."""

from bot.demo.running import run_demo

__all__ = ["run_demo"]
