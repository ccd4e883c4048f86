import os
import shutil
import subprocess
import sys

import make_examples


def test_the_hook_fails_on_the_model_with_a_new_finding(examples, require, tmp_path):
    require(os.environ.get("OPCHECK_TEST_ALL"), "OPCHECK_TEST_ALL=1, since it installs opcheck again")
    project = shutil.copytree(examples / "project", tmp_path / "project")
    make_examples.segmenter(project / "models/second.onnx", activation="Selu")
    subprocess.run(["git", "init", "--quiet"], cwd=project, check=True)
    subprocess.run(["git", "add", "."], cwd=project, check=True)

    command = [sys.executable, "-m", "pre_commit", "try-repo", examples.parent, "opcheck", "--all-files"]
    run = subprocess.run(
        command,
        cwd=project,
        capture_output=True,
        text=True,
        env=os.environ | {"PRE_COMMIT_HOME": str(tmp_path)},
    )
    assert run.returncode == 1
    assert "models/second.onnx on rk3588-npu@2.5.0, fp16: new unsupported Selu" in run.stdout
    assert "models/segmenter.onnx on rk3588-npu@" not in run.stdout
