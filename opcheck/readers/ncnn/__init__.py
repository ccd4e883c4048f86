"""ncnn's .param and .param.bin files. The weights are in another file, which is never needed."""

from mmap import mmap
from pathlib import Path

from opcheck.graph import Graph, Model, Node, Tensor
from opcheck.readers.detect import NCNN_MAGIC
from opcheck.readers.inputs import InputShapes, match_inputs
from opcheck.readers.ncnn.layers import Layer, hinted_shapes, kind_of, named_parameters
from opcheck.readers.ncnn.param_binary import parse_binary
from opcheck.readers.ncnn.param_text import parse_text
from opcheck.text import decode_file


def read(data: mmap, _file: Path, input_shapes: InputShapes) -> Model:
    notes: list[str] = []
    if data[:4] == NCNN_MAGIC.to_bytes(4, "little"):
        layers = parse_binary(data[:])
    else:
        layers, notes = parse_text(decode_file(data[:]))
    graph = _connect(layers, notes)
    for tensor, sizes in match_inputs(graph.inputs, input_shapes).items():
        tensor.shape = sizes
    is_int8 = any(node.attrs.get("int8_scale_term") for node in graph.nodes)
    return Model("ncnn", [graph], quantised="int8" if is_int8 else None, notes=notes)


def _connect(layers: list[Layer], notes: list[str]) -> Graph:
    graph = Graph()
    blobs: dict[str, Tensor] = {}
    for index, layer in enumerate(layers):
        for name in layer.inputs:
            if name not in blobs:
                blobs[name] = Tensor(name)
                graph.inputs.append(blobs[name])
                notes.append(f"No earlier layer makes blob '{name}', so the application must supply it.")
        attrs = named_parameters(layer)
        shapes = hinted_shapes(layer, attrs)
        outputs = [Tensor(name, shape=shape) for name, shape in zip(layer.outputs, shapes, strict=True)]
        node = Node(
            (0, index), layer.name, layer.type, [blobs[name] for name in layer.inputs], [*outputs], attrs
        )
        node.kind = kind_of(layer.type)
        node.line = layer.line
        graph.nodes.append(node)
        blobs.update(zip(layer.outputs, outputs, strict=True))
        if layer.type == "Input":
            graph.inputs += outputs
    read = {tensor for node in graph.nodes for tensor in node.reads}
    graph.outputs = [tensor for node in graph.nodes for tensor in node.writes if tensor not in read]
    return graph
