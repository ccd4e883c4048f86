"""Normalisations by their definitions."""

import numpy as np

from opcheck.remedy.rewrites.forms import filled
from opcheck.remedy.rewrites.rewrite import rewrite
from opcheck.remedy.site import Operand, Site, need


@rewrite("BatchNormalization")
def batchnorm_as_affine(site: Site) -> str:
    need(not site.attrs.get("training_mode") and site.attrs.get("spatial", 1))
    scale, offset, mean, variance = (site.array(tensor).astype(np.float64) for tensor in site.node.inputs[1:])
    factor, shape = scale / np.sqrt(variance + site.attrs["epsilon"]), _per_channel(site)
    return site.Add(site.Mul(site.x, factor.reshape(shape)), (offset - mean * factor).reshape(shape))


@rewrite("GroupNormalization")
def groups_as_instances(site: Site) -> str:
    """Before opset 21 the scale and the bias are for each group."""
    groups, shape = site.attrs["num_groups"], site.shape
    grouped = site.Reshape(site.x, shape=[shape[0], groups, -1])
    unit = site.InstanceNormalization(
        grouped, filled([groups], 1), filled([groups]), epsilon=site.attrs["epsilon"]
    )
    given = map(site.array, site.node.inputs[1:])
    scale, bias = (array.repeat(shape[1] // array.size).reshape(_per_channel(site)) for array in given)
    return site.Add(site.Mul(site.Reshape(unit, shape=shape), scale), bias)


@rewrite("LayerNormalization", "RMSNormalization", "InstanceNormalization")
def norm_spelled_out(site: Site) -> str:
    need(site.x.dtype != "fp16")  # the operator sums its squares in fp32
    rank, x = need(site.x.rank), site.x.name
    weights: list[Operand] = [*site.node.reads[1:]]
    if site.op == "InstanceNormalization":
        weights = [site.array(tensor).reshape(_per_channel(site)) for tensor in site.node.inputs[1:]]
    axes = list(range((2 if site.op == "InstanceNormalization" else site.axis) - rank, 0))
    if site.op != "RMSNormalization":
        x = site.Sub(x, site.ReduceMean(x, axes=axes, keepdims=1))
    variance = site.ReduceMean(site.Pow(x, 2.0), axes=axes, keepdims=1)
    x = site.Div(x, site.Sqrt(site.Add(variance, site.attrs["epsilon"])))
    for op, weight in zip(("Mul", "Add"), weights, strict=False):
        x = site.add(op, x, weight)
    return x


def _per_channel(site: Site) -> tuple[int, ...]:
    return (1, -1) + (1,) * (need(site.x.rank) - 2)
