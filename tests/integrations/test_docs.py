import re
import shutil

import pytest

import generate
from opcheck.matrix import Catalog, shipped_catalog

ROOT = generate.DOCS.parent


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]


def test_generated_pages_are_current():
    assert [path.name for path, text in generate.pages().items() if path.read_text("utf-8") != text] == []


def test_the_readme_shows_the_real_report(cli, monkeypatch):
    monkeypatch.chdir(ROOT)
    run = cli(*block("README.md", "sh").rpartition("&& opcheck ")[2].split())
    assert (run.status, run.out) == (0, block("README.md", "text"))


def test_the_readme_lists_every_target():
    assert [
        name for name in shipped_catalog().ids() if f"`{name}`" not in (ROOT / "README.md").read_text("utf-8")
    ] == []


def test_the_sample_matrix_loads(tmp_path):
    (path := tmp_path / "1.4.yaml").write_text(block("docs/matrices.md", "yaml"))
    assert Catalog([path]).find("acme-npu").matrix.operators["Erf"].placement == "fallback"


def test_the_sample_configuration_runs(cli, chain, net, examples, tmp_path):
    chain("models/a.onnx", "Relu")
    for folder in ("exports", "firmware"):
        (tmp_path / folder).mkdir()
    net.save(tmp_path / "exports/b.onnx", net.Relu(net.input("n", 3, 640, 640, name="images")))
    shutil.copy(examples / "keyword_spotter.tflite", "firmware")
    (tmp_path / "opcheck.toml").write_text(
        block("docs/configuration.md", "toml").replace('dtypes = ["int8"]', 'dtypes = ["fp32"]')
    )
    assert "Recorded 2 findings of 5 checks" in cli("--update-baseline").out


def test_the_python_sample_runs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(block("docs/api.md", "python"))
    assert capsys.readouterr().out.startswith("fallback Resize")


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(generate.DOCS.glob("*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
