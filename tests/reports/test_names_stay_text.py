import re
from html.parser import HTMLParser

import cmarkgfm
import pytest

from opcheck.lab.builders.onnx import OnnxNet
from opcheck.text import printable

NAMES = [
    "a|b\\|c",
    "`tick` ``two``",
    "<script>alert(1)</script>",
    '"><img src=x onerror=alert(1)></details>',
    "[bold red]rich[/] [/nothing] :smile:",
    "\x1b[2J\x1b]0;title\x07\x9b31m",
    "x\n::error::injected\r::warning::too",
    "::stop-commands::now",
    "##[error]legacy %0A",
    "**bold** _it_ ~~no~~ [link](https://example.com) ![i](x) www.example.com @team #1 &amp; $x$",
    "卷积层\u202e",
    "{0} [a](1)",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data.replace("\u200b", "")


@pytest.fixture
def reports(cli, tmp_path):
    """Every report of a model in which a node, an operator, an input and a size all bear the name."""

    def reports(name, format_name):
        net = OnnxNet()
        y = net.node(name, net.Selu(net.input(name, 4, name=name), name=name), domain="acme", name=name)
        net.save(tmp_path / "m.onnx", y)
        (plain := OnnxNet()).save(tmp_path / "plain.onnx", plain.Relu(plain.input(4)))
        options = ("-t", "rk3588-npu", "--format", format_name)
        runs = [cli("m.onnx", *options), cli("m.onnx", *options, "--verbose")]
        if format_name in ("text", "markdown"):
            runs += [cli("diff", "plain.onnx", "m.onnx", *options), cli("ops", "m.onnx", *options[2:])]
        assert [run.err for run in runs] == [""] * len(runs)
        return runs

    return reports


@pytest.mark.parametrize("name", NAMES)
def test_text(reports, name):
    for run in reports(name, "text"):
        assert all(line.isprintable() for line in run.out.splitlines())
        assert not re.search(r"^\s*::|##\[", run.out, re.MULTILINE)
        assert printable(name).replace("##[", "##\\[").replace(" ", "") in "".join(run.out.split())


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("format_name", ["markdown", "html"])
def test_pages_have_the_same_elements_whatever_the_name(reports, name, format_name):
    def page(run):
        unsafe = cmarkgfm.Options.CMARK_OPT_UNSAFE
        return Page(
            run.out if format_name == "html" else cmarkgfm.github_flavored_markdown_to_html(run.out, unsafe)
        )

    for plain, odd in zip(reports("plain", format_name), reports(name, format_name), strict=True):
        assert page(odd).tags == page(plain).tags
        assert printable(name) in page(odd).text
        assert not re.search(r"^\s*::|##\[|\x1b", odd.out, re.MULTILINE)


@pytest.mark.parametrize("name", NAMES)
def test_annotations_stay_one_command_each(reports, name):
    *commands, summary = reports(name, "github")[0].out.splitlines()
    assert len(commands) == 3
    assert all(
        re.fullmatch(r"::error file=m.onnx,title=[^:,]*::.*", line) and line.isprintable()
        for line in commands
    )
    assert summary == "Failed on 3 findings."


@pytest.mark.parametrize("name", NAMES)
def test_json_keeps_the_name_and_sarif_makes_no_link_of_it(reports, name):
    assert reports(name, "json")[0].json["results"][0]["nodes"][0]["name"] == name
    for result in reports(name, "sarif")[0].json["runs"][0]["results"]:
        assert not re.search(r"(?<!\\)\]\(|(?<!\{)\{\d", result["message"]["text"])


@pytest.mark.parametrize("format_name", ["text", "markdown", "json", "sarif", "github", "html"])
def test_bytes_that_are_not_utf8(cli, tmp_path, format_name):
    (tmp_path / "m.param").write_bytes(b"7767517\n1 1\nOp\xff\xfe name\xc0 0 1 y\n")
    run = cli(
        "m.param", "-t", "ncnn-cpu", "--format", format_name, "--baseline", "b.json", "--update-baseline"
    )
    assert (run.status, "xfe" in run.out) == (0, True)
    assert cli("m.param", "-t", "ncnn-cpu", "--baseline", "b.json").status == 0
