format: 1
version: "8.6"
aliases: [jetpack-6.0]
targets:
  jetson-orin-dla:
    description: The deep learning accelerator of Jetson AGX Orin and Orin NX
    dtypes: [fp16, int8]
    quantised: [int8]
# JetPack 6.0 has TensorRT 8.6.2. What the operator table adds in 8.6.12 is for DRIVE OS.
extends: "8.5"
fallback_target: tensorrt@8.6
