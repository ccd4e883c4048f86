"""Export architectures with random weights, to score opcheck on: python benchmarks/export_models.py FOLDER

Needs torch and transformers 4. Nothing is downloaded.
"""

import sys
from pathlib import Path

import torch
import transformers

SMALL = {"num_hidden_layers": 2, "hidden_size": 128, "num_attention_heads": 4, "intermediate_size": 256}
TEXT = SMALL | {"vocab_size": 1000}
ONE_EACH = {"depths": [1, 1, 1, 1]}
TOKENS = torch.ones(1, 48, dtype=torch.int64)


def image(side: int) -> torch.Tensor:
    return torch.randn(1, 3, side, side)


# The class, what its configuration changes, and an input.
MODELS = [
    ("BitModel", ONE_EACH | {"hidden_sizes": [128, 256, 256, 512]}, image(192)),
    ("BlipVisionModel", SMALL | {"image_size": 192}, image(192)),
    ("CanineModel", SMALL | {"num_hash_buckets": 256}, TOKENS),
    ("ChineseCLIPVisionModel", SMALL, image(224)),
    ("ConvBertModel", TEXT | {"embedding_size": 128}, TOKENS),
    ("ConvNextModel", ONE_EACH | {"hidden_sizes": [48, 96, 192, 384]}, image(320)),
    ("Data2VecAudioModel", SMALL | {"conv_dim": [64] * 7}, torch.randn(1, 16000)),
    (
        "Data2VecVisionForSemanticSegmentation",
        SMALL | {"num_hidden_layers": 4, "out_indices": [1, 2, 3, 4], "image_size": 192},
        image(192),
    ),
    ("DeiTForImageClassification", SMALL | {"image_size": 384}, image(384)),
    ("DonutSwinModel", {"depths": [2, 2], "num_heads": [3, 6]}, image(224)),
    ("ElectraModel", TEXT, TOKENS),
    ("HubertModel", SMALL | {"conv_dim": [64] * 7}, torch.randn(1, 32000)),
    ("IJepaModel", SMALL, image(224)),
    ("LevitModel", {"depths": [1, 1, 1]}, image(224)),
    ("MPNetModel", TEXT, TOKENS),
    ("MobileNetV2ForImageClassification", {"depth_multiplier": 0.75, "initializer_range": 0.2}, image(160)),
    ("PvtV2Model", ONE_EACH, image(256)),
    ("RegNetModel", ONE_EACH | {"layer_type": "x", "hidden_sizes": [64, 128, 256, 512]}, image(288)),
    ("ResNetModel", ONE_EACH | {"layer_type": "basic", "hidden_sizes": [24, 48, 96, 192]}, image(416)),
    ("RoFormerModel", TEXT, TOKENS),
    ("SEWModel", SMALL | {"conv_dim": [64] * 13}, torch.randn(1, 16000)),
    ("SegformerForImageClassification", ONE_EACH, image(224)),
    ("SqueezeBertModel", TEXT | {"embedding_size": 128}, TOKENS),
    ("T5EncoderModel", {"vocab_size": 1000, "d_model": 128, "d_ff": 256, "num_layers": 2}, TOKENS),
    ("TextNetModel", {}, image(320)),
    ("ViTMSNModel", SMALL | {"patch_size": 8, "image_size": 128}, image(128)),
    ("VitDetModel", SMALL, image(224)),
    ("WavLMModel", SMALL | {"conv_dim": [64] * 7}, torch.randn(1, 16000)),
]


class FirstOutput(torch.nn.Module):
    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.model(x)[0]


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    for name, changes, example in MODELS:
        kind = getattr(transformers, name)
        model = FirstOutput(kind(kind.config_class(**changes, attn_implementation="eager"))).eval()
        torch.onnx.export(model, (example,), folder / f"{name}.onnx", opset_version=17, dynamo=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
