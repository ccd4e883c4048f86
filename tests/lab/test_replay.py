"""Answers that rknn-toolkit2 gave, against the shipped matrices. As a script, takes them from a record."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from opcheck.lab.bench import Bench
from opcheck.lab.calibrate import calibrate, draw_probes, try_out
from opcheck.lab.studies.rockchip import CURRICULUM
from opcheck.lab.toolchains import Setup
from opcheck.matrix.loading import load_matrix

RECORDED = Path(__file__).with_name("recorded")
MATRICES = Path(__file__).parents[2] / "support_matrices/rockchip"
STUDIED = {"2.3.2": ("MaxPool", "Pow"), "2.5.0": ("MaxPool",)}
SAMPLED = {"2.2.0": "rk3588-npu", "2.3.0": "rk3566-npu", "2.3.2": "rk3588-npu", "2.5.0": "rk3576-npu"}


def refit(version, bench, output):
    shipped = yaml.safe_load((MATRICES / f"{version}.yaml").read_text())
    studies = [study for study in CURRICULUM.studies if study.op in STUDIED[version]]
    calibrate(
        replace(CURRICULUM, studies=studies),
        {"version": version},
        list(shipped["targets"]),
        bench,
        output,
        lambda _: None,
    )
    return yaml.safe_load(output.read_text())["operators"], {
        op: shipped["operators"][op] for op in STUDIED[version]
    }


def trials(version, bench):
    probes = draw_probes(CURRICULUM, 60, seed=1)
    return list(
        try_out(
            CURRICULUM,
            load_matrix(MATRICES / f"{version}.yaml"),
            [SAMPLED[version]],
            bench,
            probes,
            lambda _: None,
        )
    )


@pytest.mark.parametrize("version", STUDIED)
def test_the_recorded_answers_give_the_shipped_entries(version, tmp_path):
    fitted, shipped = refit(version, Bench([], RECORDED / f"{version}.jsonl"), tmp_path / "matrix.yaml")
    assert fitted == shipped


@pytest.mark.parametrize("version", SAMPLED)
def test_the_shipped_matrix_explains_recorded_random_probes(version):
    for trial in trials(version, Bench([], RECORDED / f"{version}.jsonl")):
        assert trial.answered > 55
        assert len(trial.misses) <= 0.05 * trial.answered


class Noting(Bench):
    def ask(self, probes, setup: Setup):
        answers = super().ask(probes, setup)
        self.asked.update(
            json.dumps([*setup, probe.key, answer]) for probe, answer in zip(probes, answers, strict=True)
        )
        return answers


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for release in SAMPLED:
        noting = Noting([], folder / f"rockchip-{release}.jsonl")
        noting.asked = set()
        trials(release, noting)
        if release in STUDIED:
            refit(release, noting, folder / "refitted.yaml")
        (RECORDED / f"{release}.jsonl").write_text("\n".join(sorted(noting.asked)) + "\n")
