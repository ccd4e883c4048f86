format: 1
version: "10.3"
aliases: [jetpack-6.1, jetpack-6.2]
targets:
  tensorrt: {description: An NVIDIA GPU through TensorRT's ONNX parser, dtypes: [fp16, fp32, int8], quantised: [int8]}
extends: "10.1"
caveat: Read from the 10.1 parser's source and the changelog, not run; the builder is closed and may refuse more.
sources: {documented: 'in onnx-tensorrt 10.1 GA, and the changelog and NvInfer.h of TensorRT 10.3'}

operators:
  Slice: native
