"""Comparisons and logic in terms of each other, and masks that are constants."""

import numpy as np

from opcheck.remedy.rewrites.forms import filled
from opcheck.remedy.rewrites.rewrite import rewrite
from opcheck.remedy.site import Site

_MIRRORS = {
    "Greater": "Less",
    "Less": "Greater",
    "GreaterOrEqual": "LessOrEqual",
    "LessOrEqual": "GreaterOrEqual",
}


@rewrite(*_MIRRORS, any_type=True)
def mirrored_comparison(site: Site) -> str:
    return site.add(_MIRRORS[site.op], *reversed(site.node.reads))


@rewrite("GreaterOrEqual", "LessOrEqual", any_type=True)
def comparison_or_equal(site: Site) -> str:
    operands = site.node.reads
    return site.Or(site.add(site.op.removesuffix("OrEqual"), *operands), site.Equal(*operands))


@rewrite("Or", "Xor", any_type=True)
def de_morgan(site: Site) -> str:
    a, b = site.node.reads
    either = site.Not(site.And(site.Not(a), site.Not(b)))
    return either if site.op == "Or" else site.And(either, site.Not(site.And(a, b)))


@rewrite("IsNaN")
def unequal_to_itself(site: Site) -> str:
    return site.Not(site.Equal(site.x, site.x))


@rewrite("Trilu", variants=["Where", "Mul"])
def triangle_as_mask(site: Site, op: str) -> str:
    offset = int(site.scalar(site.node.input(1))) if site.node.input(1) else 0
    mask = (np.triu if site.attrs["upper"] else np.tril)(filled(site.shape[-2:], 1), offset)
    return site.Where(mask.astype(bool), site.x, 0.0) if op == "Where" else site.Mul(site.x, mask)
