"""Convert architectures with random weights, to score opcheck on: python benchmarks/export_tflite.py FOLDER

Needs tensorflow. Nothing is downloaded.
"""

import sys
import tempfile
from pathlib import Path

import keras
import numpy as np
import tensorflow as tf
from keras import layers


def stack(shape: tuple[int, ...], *body: keras.Layer) -> keras.Model:
    return keras.Sequential([keras.Input(shape, batch_size=1), *body])


def application(name: str, side: int, **changes: object) -> keras.Model:
    image = keras.Input((side, side, 3), batch_size=1)
    return getattr(keras.applications, name)(weights=None, input_tensor=image, classes=10, **changes)


def transformer() -> keras.Model:
    x = tokens = keras.Input((24, 32), batch_size=1)
    x = layers.LayerNormalization()(x + layers.MultiHeadAttention(4, 8)(x, x))
    x = x + layers.Dense(32)(layers.Dense(64, activation="gelu")(x))
    return keras.Model(tokens, layers.Dense(4, activation="softmax")(layers.GlobalAveragePooling1D()(x)))


def unet() -> keras.Model:
    image = keras.Input((48, 48, 3), batch_size=1)
    near = layers.LeakyReLU()(layers.Conv2D(8, 3, padding="same")(image))
    far = layers.Conv2D(16, 3, padding="same", dilation_rate=2)(layers.MaxPooling2D()(near))
    ups = [layers.Conv2DTranspose(8, 4, 2, "same")(far), layers.UpSampling2D(interpolation="bilinear")(far)]
    return keras.Model(image, layers.Conv2D(5, 1, activation="softmax")(layers.Concatenate()([near, *ups])))


def upscaler() -> keras.Model:
    image = keras.Input((32, 32, 1), batch_size=1)
    x = layers.Lambda(lambda x: tf.pad(x, [[0, 0], [2, 2], [2, 2], [0, 0]], "REFLECT"))(image)
    x = layers.Conv2D(9, 3, padding="same")(layers.PReLU(shared_axes=[1, 2])(layers.Conv2D(12, 5)(x)))
    return keras.Model(image, layers.Lambda(lambda x: tf.tanh(tf.nn.depth_to_space(x, 3)))(x))


def gated() -> keras.Model:
    x = sound = keras.Input((256, 4), batch_size=1)
    for rate in (1, 4):
        gates = (layers.Conv1D(4, 3, padding="causal", dilation_rate=rate, activation=a) for a in ACTIVATIONS)
        x = x + layers.Multiply()([gate(x) for gate in gates])
    return keras.Model(sound, layers.Dense(3)(layers.GlobalMaxPooling1D()(x)))


ACTIVATIONS = ("tanh", "sigmoid")
MODELS = {
    "mobilenet_v3": lambda: application("MobileNetV3Small", 96, alpha=0.75),
    "mobilenet_v1": lambda: application("MobileNet", 64, alpha=0.25),
    "transformer": transformer,
    "unet": unet,
    "upscaler": upscaler,
    "gated": gated,
    "gru": lambda: stack((6, 8), layers.GRU(16, unroll=True), layers.Dense(3, activation="softmax")),
    "embedder": lambda: stack(
        (40, 40, 1),
        layers.Conv2D(8, 7, 4, activation="swish"),
        layers.SeparableConv2D(16, 3, depth_multiplier=2, activation="elu"),
        layers.AveragePooling2D(5, 1, "same"),
        layers.Flatten(),
        layers.Dense(32),
        layers.UnitNormalization(),
    ),
    "spectrogram": lambda: stack(
        (49, 20, 1),
        layers.Conv2D(16, (10, 4), (2, 1), "same", activation="relu6"),
        layers.GroupNormalization(4),
        layers.MaxPooling2D(4),
        layers.Cropping2D(1),
        layers.Permute((2, 1, 3)),
        layers.Flatten(),
        layers.Dense(12, activation="log_softmax"),
    ),
}


def convert(model: keras.Model, kind: str) -> bytes:
    folder = tempfile.TemporaryDirectory()
    signature = [tf.TensorSpec(model.inputs[0].shape)]  # without it, the batch is left open
    model.export(folder.name, input_signature=signature, verbose=False)
    converter, sets = tf.lite.TFLiteConverter.from_saved_model(folder.name), tf.lite.OpsSet
    if kind != "fp32":
        converter.optimizations = [tf.lite.Optimize.DEFAULT]
    if kind == "fp16":
        converter.target_spec.supported_types = [tf.float16]
    if kind.startswith("int"):
        noise = np.random.default_rng(0).normal(size=(2, 1, *model.inputs[0].shape)).astype(np.float32)
        converter.representative_dataset = lambda: ([*sample] for sample in noise)
    if kind == "int8":
        converter.inference_input_type = tf.int8
    if kind == "int16":
        wide = sets.EXPERIMENTAL_TFLITE_BUILTINS_ACTIVATIONS_INT16_WEIGHTS_INT8
        converter.target_spec.supported_ops = [wide, sets.TFLITE_BUILTINS]
    with folder:
        return converter.convert()


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    keras.utils.set_random_seed(0)
    for number, (name, make) in enumerate(MODELS.items()):
        model = make()
        for kind in ("fp32", "int8", ("hybrid", "fp16", "int16")[number % 3]):
            (folder / f"{name}_{kind}.tflite").write_bytes(convert(model, kind))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
