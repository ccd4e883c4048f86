"""Causes -> findings, with one small module for each rule."""

from opcheck.rules.finding import Finding
from opcheck.rules.grouping import findings_from
from opcheck.rules.registry import RULES

__all__ = ["RULES", "Finding", "findings_from"]
