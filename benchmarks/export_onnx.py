"""Export architectures with random weights, to score opcheck on: python benchmarks/export_onnx.py FOLDER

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
    ("ASTModel", SMALL | {"max_length": 128, "num_mel_bins": 64}, torch.randn(1, 128, 64)),
    ("AlbertModel", TEXT | {"embedding_size": 64}, TOKENS),
    ("BeitForImageClassification", SMALL | {"use_relative_position_bias": True}, image(224)),
    ("ConvNextV2Model", ONE_EACH | {"hidden_sizes": [40, 80, 160, 320]}, image(192)),
    ("DebertaV2Model", TEXT, TOKENS),
    ("Dinov2Model", SMALL | {"image_size": 224, "use_swiglu_ffn": True}, image(224)),
    ("EsmModel", TEXT | {"position_embedding_type": "rotary", "pad_token_id": 0}, TOKENS),
    ("FocalNetModel", ONE_EACH | {"embed_dim": 32}, image(192)),
    ("GLPNForDepthEstimation", ONE_EACH, image(192)),
    ("HGNetV2Backbone", {"stage_num_blocks": [1, 1, 1, 1]}, image(256)),
    ("HieraModel", ONE_EACH | {"embed_dim": 48}, image(224)),
    ("MobileBertModel", {"vocab_size": 1000, "num_hidden_layers": 2}, TOKENS),
    ("MobileNetV1ForImageClassification", {"depth_multiplier": 0.5, "initializer_range": 0.2}, image(192)),
    ("MobileNetV2ForSemanticSegmentation", {"output_stride": 8, "initializer_range": 0.2}, image(256)),
    ("NystromformerModel", TEXT | {"num_landmarks": 48, "segment_means_seq_len": 48}, TOKENS),
    ("PoolFormerModel", ONE_EACH, image(224)),
    ("PvtModel", ONE_EACH, image(224)),
    ("SiglipVisionModel", SMALL | {"vision_use_head": False}, image(224)),
    ("SwiftFormerModel", ONE_EACH, image(224)),
    ("Swin2SRForImageSuperResolution", {"depths": [2], "num_heads": [2], "embed_dim": 32}, image(64)),
    ("UniSpeechModel", SMALL | {"conv_dim": [64] * 7}, torch.randn(1, 16000)),
    ("Wav2Vec2ConformerModel", SMALL | {"conv_dim": [64] * 7}, torch.randn(1, 16000)),
    ("YolosModel", SMALL | {"image_size": [256, 256]}, image(256)),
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
