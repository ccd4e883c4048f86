"""Several nodes as one operator."""

import numpy as np

from opcheck.analysis.patterns.activations import hard_swish
from opcheck.analysis.patterns.norms import layer_norm
from opcheck.remedy.rewrites.forms import filled
from opcheck.remedy.rewrites.gelu import gelu_input
from opcheck.remedy.rewrites.rewrite import rewrite
from opcheck.remedy.site import Inapplicable, Site, need


@rewrite("Conv", "BatchNormalization")
def batchnorm_into_conv(site: Site) -> str:
    wiring, step = site.draft.wiring, site.draft.steps[site.node]
    first = need(step if site.op == "Conv" else wiring.before(step, "Conv", "ConvTranspose"))
    layer, norm = first.node, need(wiring.after(first, "BatchNormalization")).node
    need(not norm.attrs.get("training_mode") and norm.attrs.get("spatial", 1))
    scale, offset, mean, variance = (site.array(tensor).astype(np.float64) for tensor in norm.inputs[1:])
    factor = scale / np.sqrt(variance + norm.attrs["epsilon"])
    weights = site.array(layer.input(1))
    bias = site.array(layer.input(2)) if layer.input(2) else 0
    if layer.op == "Conv":
        scaled = weights.reshape(len(factor), -1) * factor[:, None]
    else:  # [group, inputs, outputs, taps]
        groups = layer.attrs["group"]
        grouped = weights.reshape(groups, len(weights) // groups, weights.shape[1], -1)
        scaled = grouped * factor.reshape(groups, 1, -1, 1)
    site.replaced = norm
    folded = (scaled.reshape(weights.shape), (bias - mean) * factor + offset)
    return site.add(layer.op, layer.input(0), *folded, **layer.attrs)


@rewrite("Erf")
def gelu_whole(site: Site) -> str:
    return site.Gelu(gelu_input(site))


@rewrite("HardSigmoid", "Clip", "Add", "Mul", "Div")
def hard_swish_whole(site: Site) -> str:
    wiring, step = site.draft.wiring, site.draft.steps[site.node]
    gate = step if site.op in ("HardSigmoid", "Clip") else wiring.after(step, "Clip")
    match = need(hard_swish(need(gate), wiring))
    site.replaced = match.members[-1].node
    return site.HardSwish(match.inputs[0])


@rewrite("Sqrt")
def layer_norm_whole(site: Site) -> str:
    wiring = site.draft.wiring
    match = need(layer_norm(site.draft.steps[site.node], wiring))
    shape = need(need(match.inputs[0]).shape)
    if not isinstance(width := shape[-1], int):
        raise Inapplicable
    mean, _, _, variance, add = match.members[:5]
    need(match.attrs["axes"] in ((-1,), (len(shape) - 1,)))
    need(mean.node.attrs["keepdims"] and variance.node.attrs["keepdims"])
    site.replaced = match.members[-1].node
    settings = {"axis": -1, "epsilon": site.scalar(wiring.other(add, variance))}
    return site.LayerNormalization(match.inputs[0], filled([width], 1), filled([width]), **settings)
