import pytest

from opcheck.lab.search import AtMost, MultipleOf


def sized(net, size):
    return net.Relu(net.input(size))


def run(hypothesis, toolchain, earlier=None):
    """The boundaries, and how many probes it took."""
    search, count = hypothesis.search("native", [] if earlier is None else earlier), 0
    probes = next(search)
    try:
        while True:
            count += len(probes)
            probes = search.send([toolchain(probe.model.graphs[0].inputs[0].elements) for probe in probes])
    except StopIteration as end:
        return [(boundary.require["in0.dim0"], boundary.answer) for boundary in end.value], count


@pytest.mark.parametrize("limit", [1, 2, 7, 8, 511, 8176, 8192, 12345, 19999])
def test_any_boundary_is_found_exactly(limit):
    found, count = run(
        AtMost("it", "in0.dim0", sized, 2, 20000), lambda size: "native" if size <= limit else "fallback"
    )
    assert found == [({"max": limit}, "fallback")]
    assert count < 30


def test_each_worse_answer_has_its_own_boundary():
    found, _ = run(
        AtMost("it", "in0.dim0", sized, 16, 1024, 16),
        lambda n: "native" if n <= 96 else "fallback" if n <= 512 else "refused",
    )
    assert found == [({"max": 96}, "fallback"), ({"max": 512}, "refused")]


def test_no_limit_takes_one_probe_and_a_known_one_four():
    hypothesis = AtMost("it", "in0.dim0", sized, 2, 20000)
    assert run(hypothesis, lambda _: "native") == ([], 1)
    earlier = []
    for _ in range(2):
        _, count = run(hypothesis, lambda size: "native" if size <= 777 else "fallback", earlier)
    assert count == 4


def test_no_alignment_that_works_is_a_limit_too():
    assert run(MultipleOf("it", "in0.dim0", sized), lambda _: "fallback")[0] == [({"max": 2}, "fallback")]


@pytest.mark.parametrize("step", [2, 8, 32])
def test_alignment(step):
    found, _ = run(MultipleOf("it", "in0.dim0", sized), lambda size: "fallback" if size % step else "native")
    assert found == [({"multiple_of": step}, "fallback")]
