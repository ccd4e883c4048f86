"""A whole run: flags and configuration -> checks -> a report."""

from opcheck.project.config import Config, Section, load_project
from opcheck.project.run import Request, run

__all__ = ["Config", "Request", "Section", "load_project", "run"]
