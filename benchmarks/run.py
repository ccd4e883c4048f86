"""Time whole checks against the floor, in one run: python benchmarks/run.py [MODEL:TARGET]...

The floor is the time that Python takes to import the libraries which any such tool needs.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from opcheck.lab.builders.onnx import OnnxNet

EXAMPLES = Path(__file__).parents[1] / "examples"
FLOOR = ["-c", "import click, yaml, rich.console, numpy, google.protobuf.message"]
ROUNDS = 21


def network(path: Path, channels: int) -> Path:
    """300 nodes, whose weights grow with the square of the channels."""
    net = OnnxNet()
    x = net.input(1, channels, 40, 40)
    for _ in range(100):
        x = net.Conv(x, np.zeros((channels, channels, 3, 3), np.float32), pads=[1] * 4)
        x = net.Mul(x, net.Sigmoid(x))
    return net.save(path, x)


def seconds(arguments: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main(folder: Path, given: list[str]) -> None:
    checks = [
        *((Path(model), target) for model, _, target in (text.rpartition(":") for text in given)),
        (network(folder / "light.onnx", 8), "rk3588-npu"),
        (network(folder / "heavy.onnx", 320), "rk3588-npu"),
        (EXAMPLES / "keyword_spotter.tflite", "tflite-micro"),
        (EXAMPLES / "detector.param", "ncnn-cpu"),
    ]
    commands = {"floor": FLOOR} | {
        f"{model.name} ({model.stat().st_size / 1e6:.2f} MB) on {target}": [
            *("-m", "opcheck", str(model), "--target", target, "--fail-on", "never", "--no-config")
        ]
        for model, target in checks
    }
    # In turns, so that a busy moment slows all of them alike.
    rounds = [[seconds(command) for command in commands.values()] for _ in range(ROUNDS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    print("| work | seconds | times the floor |\n| --- | ---: | ---: |")
    for name, median in zip(commands, medians, strict=True):
        print(f"| {name} | {median:.3f} | {median / medians[0]:.2f} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), sys.argv[1:])
