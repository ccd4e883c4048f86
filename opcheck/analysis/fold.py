"""Remove what is gone before the model runs. The matrix's `folds` says which kinds a toolchain removes."""

from collections import deque
from dataclasses import replace

from opcheck.analysis.flow import Build, Flow, Step
from opcheck.analysis.no_ops import is_no_op
from opcheck.graph import UNKNOWN, Graph, Key, Node, Tensor

_SHAPE_QUERIES = {"Shape", "Size", "SHAPE", "RANK"}
_RANDOM = ("Bernoulli", "Multinomial", "Random", "MULTINOMIAL", "RANDOM")
_SIZED_BY_DATA = {"Compress", "ConstantOfShape", "NonMaxSuppression", "NonZero", "Range", "Unique", "WHERE"}


class Folder:
    def __init__(self, build: Build, inputs_will_be_fixed: bool) -> None:
        """A target that refuses dynamic inputs will only ever see shape arithmetic that it can fold."""
        self._build = build
        self._folds = set(build.target.matrix.folds)
        self._same_as: dict[Tensor, Tensor] = {}
        self._quantised_from: dict[Tensor | None, Tensor] = {}
        self._varying: set[Tensor] = set()  # whose shape changes from run to run, not merely unknown to us
        if not inputs_will_be_fixed:
            self._varying.update(tensor for tensor in build.model.graphs[0].inputs if not tensor.is_static)
        self.inlined: dict[Key, list[str]] = {}
        self.removed: dict[Node, None] = {}  # in running order

    def flows(self) -> list[Flow]:
        """The main graph, other entry points, and the bodies of the control flow that survives."""
        graphs = self._build.model.graphs
        called = {body for graph in graphs for node in graph.nodes for body in node.subgraphs.values()}
        numbers = {graph: number for number, graph in enumerate(graphs)}
        waiting = deque(graph for graph in graphs if graph is graphs[0] or graph not in called)
        seen = set(waiting)
        flows = []
        while waiting:
            graph = waiting.popleft()
            flows.append(flow := self._flow(graph, numbers.get(graph)))
            for body in (body for step in flow.steps for body in step.node.subgraphs.values()):
                if body not in seen:
                    seen.add(body)
                    waiting.append(body)
        return flows

    def _flow(self, graph: Graph, number: int | None) -> Flow:
        steps: list[Step] = []
        self._walk(graph.nodes, steps)
        outputs = [self._same_as.get(tensor, tensor) for tensor in graph.outputs]
        if number is None:  # a body inside a function belongs to the graph of the call
            number = graph.nodes[0].key[0] if graph.nodes else 0
        return Flow(number, self._without_unused(steps, outputs), outputs)

    def _walk(self, nodes: list[Node], steps: list[Step]) -> None:
        for node in map(self._rewired, nodes):
            if node.body is None:
                self.removed[node] = None  # until it proves to be needed
            if node.body is not None and self._inlines(node):
                self._walk(node.body, steps)
                ops = [inner.op for inner in node.body if inner.body is None]
                self.inlined[node.key] = list(dict.fromkeys([*self.inlined.get(node.key, []), *ops]))
            elif branch := self._taken_branch(node):
                self._walk(branch.nodes, steps)
                self._bypass(node, branch.outputs, "a branch that is known")
            elif reason := self._why_constant(node):
                self._build.constants.update(node.writes)
                self._build.folded_as[node.key] = reason
            elif "no-ops" in self._folds and is_no_op(node):
                self._bypass(node, node.reads[:1], "a no-op")
            elif node.op == "DequantizeLinear" and (source := self._quantised_from.get(node.input(0))):
                self._bypass(node, [source], "quantisation parameters")
            else:
                self._remember(node)
                steps.append(Step(node, [node.key]))

    def _rewired(self, node: Node) -> Node:
        if not any(tensor in self._same_as for tensor in node.reads):
            return node
        inputs = [tensor and self._same_as.get(tensor, tensor) for tensor in node.inputs]
        return replace(node, inputs=inputs, captures=[self._same_as.get(t, t) for t in node.captures])

    def _bypass(self, node: Node, sources: list[Tensor], reason: str) -> None:
        for output, source in zip(node.outputs, sources, strict=False):
            if output:
                self._same_as[output] = self._same_as.get(source, source)
        self._build.folded_as[node.key] = reason

    def _inlines(self, node: Node) -> bool:
        return "functions" in self._folds and node.qualified_op not in self._build.target.matrix.operators

    def _taken_branch(self, node: Node) -> Graph | None:
        condition = node.input(0) if "branches" in self._folds and node.op == "If" else None
        if condition and condition.value and self._build.is_constant(condition):
            return node.subgraphs.get("then_branch" if condition.value[0] else "else_branch")
        return None

    def _why_constant(self, node: Node) -> str | None:
        if node.kind != "standard" or node.version is None or node.subgraphs or node.op.startswith(_RANDOM):
            return None
        if node.op == "DequantizeLinear" and "qdq-units" in self._folds:
            return None  # the weights stay integers
        reads = node.reads
        if node.op == "Constant" or (reads and all(map(self._build.is_constant, reads))):
            return "a constant" if "constants" in self._folds else None
        if "shapes" in self._folds and reads and node.writes:
            if node.op in _SHAPE_QUERIES and reads[0] not in self._varying:
                return "shape arithmetic"
            # The fixed part of a dynamic shape.
            if node.op != "CastLike" and all(tensor.value is not None for tensor in node.writes):
                return "shape arithmetic"
        return None

    def _remember(self, node: Node) -> None:
        if "qdq" in self._folds and node.op == "QuantizeLinear" and node.reads and node.writes:
            self._quantised_from[node.writes[0]] = node.reads[0]
        if unfixed := [tensor for tensor in node.writes if not tensor.is_static]:
            settings_vary = UNKNOWN in node.attrs.values() and not all(
                map(self._build.is_constant, node.reads[1:])
            )
            if (
                node.op in _SIZED_BY_DATA
                or node.subgraphs
                or settings_vary
                or self._varying.intersection(node.reads)
            ):
                self._varying.update(unfixed)

    def _without_unused(self, steps: list[Step], outputs: list[Tensor]) -> list[Step]:
        needed = set(outputs)
        kept = []
        for step in reversed(steps):
            writes = step.node.writes
            unused = writes and needed.isdisjoint(writes)
            if unused and writes[0] in self._quantised_from:
                self._build.folded_as[step.node.key] = "quantisation parameters"
            elif not (unused and "dead-code" in self._folds):
                needed.update(step.node.reads)
                kept.append(step)
                self.removed.pop(step.node, None)
        return kept[::-1]
