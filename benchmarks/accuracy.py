"""Score opcheck against a toolchain: python benchmarks/accuracy.py FOLDER -- FLAGS OF `opcheck verify`"""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path


def main(folder: Path, flags: list[str]) -> None:
    tally = Counter[str]()
    for model in sorted(file for file in folder.iterdir() if file.suffix in (".onnx", ".tflite", ".param")):
        command = [sys.executable, "-m", "opcheck", "verify", str(model), *flags, "--format", "json"]
        run = subprocess.run(command, capture_output=True, text=True)
        found = (
            json.loads(run.stdout) if run.stdout else {"outcome": "crashed", "notes": [run.stderr.strip()]}
        )
        if found["outcome"] == "crashed":
            tally["left out, since the toolchain crashed"] += 1
            print(f"{model.name}: {found['notes'][-1]}")
            continue
        tally["answered"] += 1
        tally["with the right verdict"] += found["verdicts_agree"]
        tally["with every node right too"] += found["agrees"]
        if not found["agrees"]:
            nodes = Counter(
                f"{n['op']} {n['predicted']}, really {n['compiled']}" for n in found["disagreements"]
            )
            print(f"{model.name}: {found['predicted']}, really {found['compiled']}; {dict(nodes)}")
    print("; ".join(f"{count} {what}" for what, count in tally.items()))


if __name__ == "__main__":
    main(Path(sys.argv[1]), [flag for flag in sys.argv[2:] if flag != "--"])
