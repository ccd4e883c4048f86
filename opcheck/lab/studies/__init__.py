"""What to measure, for each toolchain that has a driver."""

from opcheck.lab.studies import rockchip

CURRICULA = (rockchip.CURRICULUM,)
