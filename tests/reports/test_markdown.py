import cmarkgfm

TARGETS = ("-t", "rk3588-npu@2.3.2", "-t", "rk3588-npu@2.5.0", "--format", "markdown")


def rendered(text):
    return cmarkgfm.github_flavored_markdown_to_html(text, options=cmarkgfm.Options.CMARK_OPT_UNSAFE)


def test_models_by_targets_with_new_findings_first_and_details_folded(cli, chain):
    models = chain("a.onnx", "Relu", "Exp"), chain("b.onnx", "Relu")
    cli(*models, *TARGETS, "--baseline", "base.json", "--update-baseline")
    chain("b.onnx", "Selu")
    html = rendered(cli(*models, *TARGETS, "--baseline", "base.json").out)
    assert (
        html.index("new unsupported")
        < html.index("<table>")
        < html.index("<details>")
        < html.index("known fallback")
    )
    summary = html[html.index("<table>") : html.index("</table>")]
    assert (summary.count("<th>"), summary.count("<tr>"), html.count("<details>")) == (3, 3, 4)
    assert '<th align="right">unsupported</th>' in html


def test_a_large_project_fits_a_comment(cli, chain):
    ops = ["Acos", "Asin", "Atan", "Ceil", "Cos", "Exp", "Log", "Selu"]
    models = [chain(f"models/{k}.onnx", *ops, node_names=["层" * 50] * 8) for k in range(60)]
    text = cli(*models, *TARGETS).out
    assert 30_000 < len(text.encode()) < 65_536
    assert text.count("<details") == text.count("</details>")
    assert all(f"| `{model}` |" in text for model in models)
    assert "Shortened to fit" in text
    assert cli(*models, *TARGETS, "--verbose").out.count("Selu` in") == 120
