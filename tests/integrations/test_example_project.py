import shutil

import pytest

import make_examples
import opcheck


def test_from_green_through_a_new_operator_to_red_and_back(cli, examples, tmp_path):
    shutil.copytree(examples / "project", tmp_path, dirs_exist_ok=True)
    green = cli()
    assert (green.status, green.out.splitlines()[-1]) == (
        0,
        "Passed, with 1 known finding and 1 ignored finding.",
    )

    make_examples.segmenter(tmp_path / "models/segmenter.onnx", activation="Selu")
    red = cli()
    assert (red.status, red.out.splitlines()[-2:]) == (
        1,
        ["Failed on 1 new finding.", "  new unsupported Selu"],
    )

    make_examples.segmenter(tmp_path / "models/segmenter.onnx", activation="Elu")
    assert cli().status == cli("--update-baseline").status == 0
    assert (tmp_path / "opcheck-baseline.json").read_text() == (
        examples / "project/opcheck-baseline.json"
    ).read_text()


@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("segmenter.onnx", "rk3588-npu"),
        ("project/models/segmenter.onnx", "rk3588-npu"),
        ("keyword_spotter.tflite", "tflite-micro"),
        ("detector.param", "ncnn-cpu"),
    ],
)
def test_the_examples_are_what_the_script_makes(examples, tmp_path, name, target):
    make_examples.main(tmp_path)
    kept, made = (opcheck.check(folder / name, target=target) for folder in (examples, tmp_path))
    assert (kept.nodes, kept.findings) == (made.nodes, made.findings)
