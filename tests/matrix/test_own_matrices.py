"""--matrix and --custom-op, as flags and in the configuration."""

from pathlib import Path

import pytest

import opcheck

OVERLAY = "format: 1\noverlays: {}\nsource: on our board\noperators:\n  Exp: native\n  Relu: fallback\n"


def placements(run):
    return [[node["placement"] for node in result["nodes"]] for result in run.json["results"]]


def test_an_overlay_changes_only_its_target_and_version(cli, chain):
    Path("board.yaml").write_text(OVERLAY.format("rk3588-npu@2.3.2"))
    targets = ("-t", "rk3588-npu@2.3.2", "-t", "rk3588-npu@2.3.0", "-t", "rk3566-npu@2.3.2")
    run = cli(chain("m.onnx", "Relu", "Exp"), *targets, "--matrix", "board.yaml", "--format", "json")
    assert placements(run) == [["fallback", "native"], ["native", "fallback"], ["native", "fallback"]]
    [finding] = run.json["results"][0]["findings"]
    assert (finding["evidence"], finding["source"]) == ("reported", "on our board")
    assert run.json["results"][0]["notes"] == ["The matrix is overlaid by board.yaml."]


def test_an_overlay_with_no_version_covers_all_and_may_come_from_the_configuration(cli, chain):
    Path("matrices").mkdir()
    Path("matrices/board.yaml").write_text(OVERLAY.format("rk35*"))
    Path("opcheck.toml").write_text('matrices = ["matrices"]\ntargets = ["rk3588@2.2.0", "rk3566"]\n')
    assert placements(cli(chain("m.onnx", "Exp"), "--format", "json")) == [["native"], ["native"]]


def test_the_python_call_takes_both(net, tmp_path):
    (overlay := tmp_path / "board.yaml").write_text(OVERLAY.format("rk3588-npu"))
    model = net.save(tmp_path / "m.onnx", net.Warp(net.Exp(net.input(1, 8)), domain="acme"))
    result = opcheck.check(model, target="rk3588-npu", matrices=[overlay], custom_ops=["Warp"])
    assert [node.placement for node in result.nodes] == ["native", "fallback"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (OVERLAY.format("rk3589-npu"), "bad.yaml:2: overlays: unknown target 'rk3589-npu'"),
        (OVERLAY.format("tflite-micro"), "bad.yaml:6: operators.Relu: nothing can fall back"),
        (OVERLAY.format("rk3588-npu") + "operator: {}\n", "bad.yaml:7: operator: unknown key; did you mean"),
    ],
)
def test_matrix_check_names_the_mistake_and_goes_on(cli, text, cause):
    Path("bad.yaml").write_text(text)
    Path("good.yaml").write_text(OVERLAY.format("rk3588-npu@2.3.2"))
    run = cli("matrix", "check", "bad.yaml", "good.yaml")
    assert (run.status, run.out) == (2, "good.yaml: valid, for rk3588-npu@2.3.2\n")
    assert cause in run.err


def test_a_version_between_two_matrices_uses_the_older_and_says_so(cli, chain):
    [result] = cli(chain("m.onnx", "Relu"), "-t", "rk3588-npu@2.4", "--format", "json").json["results"]
    assert result["version"] == "2.3.2"
    assert result["notes"] == ["There is no matrix for 2.4, so the one before it is used."]


@pytest.mark.parametrize(
    ("target", "name", "verdict"),
    [("ort-cpu", "Warp", "native"), ("ort-cpu", "acme::Warp", "native"), ("rk3588-npu", "Warp", "fallback")],
)
def test_a_registered_operator_runs_on_the_cpu(cli, net, tmp_path, target, name, verdict):
    model = net.save(tmp_path / "m.onnx", net.Warp(net.input(1, 8), domain="acme"))
    assert cli(model, "-t", target).status == 1
    Path("opcheck.toml").write_text(f'custom-ops = ["{name}"]')
    assert cli(model, "-t", target, "--format", "json").json["results"][0]["verdict"] == verdict


@pytest.mark.parametrize("name", ["yolov5focus", "YoloV5Focas"])
def test_a_near_miss_is_pointed_out(cli, name):
    Path("m.param").write_text("7767517\n2 2\nInput in 0 1 a\nYoloV5Focus focus 1 1 a b\n")
    run = cli("m.param", "-t", "ncnn-cpu", "--custom-op", name, "--format", "json")
    assert run.status == 1
    assert (
        f"registers '{name}', but names must match exactly"
        in run.json["results"][0]["findings"][0]["message"]
    )


def test_what_falls_back_must_run_on_the_fallback_target(cli, chain, write_matrix):
    matrix = write_matrix("fallback_target: rk3588-npu\nabsent: {standard: fallback}\n")
    run = cli(chain("m.onnx", "Relu", "Selu"), "-t", "toy-npu", "--matrix", matrix, "--format", "json")
    assert placements(run) == [["fallback", "unsupported"]]
    assert "But rk3588-npu refuses it." in run.json["results"][0]["findings"][0]["message"]
